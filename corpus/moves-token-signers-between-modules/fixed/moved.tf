moved {
  from = module.gateway.tls_private_key.customers
  to   = module.identity.tls_private_key.signing["storefront"]
}

moved {
  from = module.gateway.random_id.customers_kid
  to   = module.identity.random_id.kid["storefront"]
}

moved {
  from = module.gateway.tls_private_key.employees
  to   = module.identity.tls_private_key.signing["backoffice"]
}

moved {
  from = module.gateway.random_id.employees_kid
  to   = module.identity.random_id.kid["backoffice"]
}

moved {
  from = module.gateway.random_bytes.cookie
  to   = module.identity.random_bytes.cookie_secret
}
