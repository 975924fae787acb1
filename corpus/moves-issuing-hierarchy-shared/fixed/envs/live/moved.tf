moved {
  from = tls_private_key.root
  to   = module.pki.tls_private_key.anchor
}

moved {
  from = tls_self_signed_cert.root
  to   = module.pki.tls_self_signed_cert.anchor
}

moved {
  from = tls_private_key.servers
  to   = module.pki.module.issuer["ingress"].tls_private_key.this
}

moved {
  from = tls_cert_request.servers
  to   = module.pki.module.issuer["ingress"].tls_cert_request.this
}

moved {
  from = tls_locally_signed_cert.servers
  to   = module.pki.module.issuer["ingress"].tls_locally_signed_cert.this
}

moved {
  from = tls_private_key.devices
  to   = module.pki.module.issuer["fleet"].tls_private_key.this
}

moved {
  from = tls_cert_request.devices
  to   = module.pki.module.issuer["fleet"].tls_cert_request.this
}

moved {
  from = tls_locally_signed_cert.devices
  to   = module.pki.module.issuer["fleet"].tls_locally_signed_cert.this
}
