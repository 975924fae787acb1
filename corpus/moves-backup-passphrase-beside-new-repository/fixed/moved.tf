moved {
  from = random_password.home_repo
  to   = random_password.repository["home"]
}

moved {
  from = random_password.database_repo
  to   = random_password.repository["database"]
}

moved {
  from = terraform_data.home_repo
  to   = terraform_data.repository["home"]
}

moved {
  from = terraform_data.database_repo
  to   = terraform_data.repository["database"]
}
