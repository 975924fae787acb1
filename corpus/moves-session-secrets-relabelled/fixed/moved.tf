moved {
  from = random_password.cookie
  to   = random_password.secret["csrf"]
}

moved {
  from = random_password.session
  to   = random_password.secret["cookie"]
}
