moved {
  from = random_password.token[0]
  to   = random_password.token["admin"]
}

moved {
  from = random_password.token[1]
  to   = random_password.token["metrics"]
}

moved {
  from = random_password.token[2]
  to   = random_password.token["web"]
}

moved {
  from = random_password.token[3]
  to   = random_password.token["worker"]
}
