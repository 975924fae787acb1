moved {
  from = tls_private_key.signing
  to   = tls_private_key.release_signing
}
