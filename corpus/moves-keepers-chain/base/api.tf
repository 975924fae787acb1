resource "random_id" "b_build" {
  byte_length = 4
  keepers     = { image = "api:9.0" }
}

resource "random_pet" "b_release" {
  keepers = { build = random_id.b_build.hex }
}

resource "null_resource" "b_deploy" {
  triggers = { release = random_pet.b_release.id }
}
