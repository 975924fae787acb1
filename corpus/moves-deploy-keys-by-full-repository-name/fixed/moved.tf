moved {
  from = tls_private_key.deploy["api"]
  to   = tls_private_key.deploy["acme/api"]
}

moved {
  from = tls_private_key.deploy["web"]
  to   = tls_private_key.deploy["acme/web"]
}

moved {
  from = random_id.webhook["api"]
  to   = random_id.webhook["acme/api"]
}

moved {
  from = random_id.webhook["web"]
  to   = random_id.webhook["acme/web"]
}

moved {
  from = terraform_data.registration["api"]
  to   = terraform_data.registration["acme/api"]
}

moved {
  from = terraform_data.registration["web"]
  to   = terraform_data.registration["acme/web"]
}
