resource "random_id" "c_build" {
  byte_length = 4
  keepers     = { image = "cron:1.7" }
}

resource "random_pet" "c_release" {
  keepers = { build = random_id.c_build.hex }
}

resource "null_resource" "c_deploy" {
  triggers = { release = random_pet.c_release.id }
}
