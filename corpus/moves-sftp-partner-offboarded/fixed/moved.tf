moved {
  from = tls_private_key.partner[1]
  to   = module.partner["a2207"].tls_private_key.this
}

moved {
  from = random_password.passphrase[1]
  to   = module.partner["a2207"].random_password.this
}

moved {
  from = terraform_data.account[1]
  to   = module.partner["a2207"].terraform_data.account
}

moved {
  from = tls_private_key.partner[2]
  to   = module.partner["a2041"].tls_private_key.this
}

moved {
  from = random_password.passphrase[2]
  to   = module.partner["a2041"].random_password.this
}

moved {
  from = terraform_data.account[2]
  to   = module.partner["a2041"].terraform_data.account
}
