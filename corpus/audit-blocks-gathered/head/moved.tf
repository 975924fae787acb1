moved {
  from = terraform_data.gateway[0]
  to   = terraform_data.gateway["public"]
}

moved {
  from = random_password.session
  to   = random_password.session_key
}

moved {
  from = random_password.cookie
  to   = random_password.session
}

moved {
  from = random_password.key
  to   = random_password.cookie
}
