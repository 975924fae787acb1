moved {
  from = tls_private_key.client[0]
  to   = module.partner["tailspin"].tls_private_key.this
}

moved {
  from = tls_cert_request.client[0]
  to   = module.partner["tailspin"].tls_cert_request.this
}

moved {
  from = tls_locally_signed_cert.client[0]
  to   = module.partner["tailspin"].tls_locally_signed_cert.this
}

moved {
  from = tls_private_key.client[2]
  to   = module.partner["contoso"].tls_private_key.this
}

moved {
  from = tls_cert_request.client[2]
  to   = module.partner["contoso"].tls_cert_request.this
}

moved {
  from = tls_locally_signed_cert.client[2]
  to   = module.partner["contoso"].tls_locally_signed_cert.this
}
