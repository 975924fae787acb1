resource "random_id" "a_build" {
  byte_length = 4
  keepers     = { image = "web:4.1" }
}

resource "random_pet" "a_release" {
  keepers = { build = random_id.a_build.hex }
}

resource "null_resource" "a_deploy" {
  triggers = { release = random_pet.a_release.id }
}
