moved {
  from = tls_private_key.key
  to   = tls_private_key.jwt
}

moved {
  from = tls_private_key.jwt
  to   = tls_private_key.signing
}
