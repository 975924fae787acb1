moved {
  from = tls_private_key.audit
  to   = tls_private_key.log_signing
}
