moved {
  from = tls_private_key.bastion_host[0]
  to   = module.bastion.tls_private_key.host["rsa"]
}

moved {
  from = tls_private_key.bastion_host[1]
  to   = module.bastion.tls_private_key.host["ed25519"]
}

moved {
  from = tls_private_key.bastion_host[2]
  to   = module.bastion.tls_private_key.host["ecdsa"]
}

moved {
  from = random_bytes.bastion_session
  to   = module.bastion.random_bytes.session
}

moved {
  from = terraform_data.bastion_rollout
  to   = module.bastion.terraform_data.rollout
}
