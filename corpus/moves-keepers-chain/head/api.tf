resource "random_id" "api_build" {
  byte_length = 4
  keepers     = { image = "api:9.0" }
}

resource "random_pet" "api_release" {
  keepers = { build = random_id.api_build.hex }
}

resource "null_resource" "api_deploy" {
  triggers = { release = random_pet.api_release.id }
}
