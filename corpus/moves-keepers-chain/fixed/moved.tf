moved {
  from = random_id.a_build
  to   = random_id.web_build
}

moved {
  from = random_pet.a_release
  to   = random_pet.web_release
}

moved {
  from = null_resource.a_deploy
  to   = null_resource.web_deploy
}

moved {
  from = random_id.b_build
  to   = random_id.api_build
}

moved {
  from = random_pet.b_release
  to   = random_pet.api_release
}

moved {
  from = null_resource.b_deploy
  to   = null_resource.api_deploy
}
