resource "random_id" "web_build" {
  byte_length = 4
  keepers     = { image = "web:4.1" }
}

resource "random_pet" "web_release" {
  keepers = { build = random_id.web_build.hex }
}

resource "null_resource" "web_deploy" {
  triggers = { release = random_pet.web_release.id }
}
