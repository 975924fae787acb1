moved {
  from = random_password.jwt
  to   = random_password.token_signing
}
