resource "random_id" "search_build" {
  byte_length = 4
  keepers     = { image = "search:0.1" }
}

resource "random_pet" "search_release" {
  keepers = { build = random_id.search_build.hex }
}

resource "null_resource" "search_deploy" {
  triggers = { release = random_pet.search_release.id }
}
