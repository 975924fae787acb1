moved {
  from = random_password.key
  to   = random_password.unseal
}
