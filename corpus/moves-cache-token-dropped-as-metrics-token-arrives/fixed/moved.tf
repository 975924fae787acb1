moved {
  from = random_password.pg
  to   = random_password.secret["database"]
}

moved {
  from = random_password.cookie
  to   = random_password.secret["session"]
}

moved {
  from = random_uuid.app
  to   = random_uuid.application
}

moved {
  from = random_pet.release
  to   = random_pet.deployment
}
