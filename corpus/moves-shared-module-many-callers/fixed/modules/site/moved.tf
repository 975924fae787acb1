moved {
  from = random_password.key
  to   = random_password.cookie_key
}

moved {
  from = terraform_data.preview[0]
  to   = terraform_data.preview["next"]
}
