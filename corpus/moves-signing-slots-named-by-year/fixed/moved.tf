moved {
  from = tls_private_key.current
  to   = tls_private_key.signing["2026"]
}

moved {
  from = terraform_data.current
  to   = terraform_data.published["2026"]
}

moved {
  from = random_uuid.issuer
  to   = random_uuid.realm
}
