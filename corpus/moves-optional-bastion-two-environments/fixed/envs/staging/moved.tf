moved {
  from = module.bastion.tls_private_key.host
  to   = tls_private_key.bastion_host
}

moved {
  from = terraform_data.known_host
  to   = terraform_data.known_host[0]
}

moved {
  from = module.bastion.random_pet.host
  to   = module.bastion[0].random_pet.host
}

moved {
  from = module.bastion.random_integer.port
  to   = module.bastion[0].random_integer.port
}

moved {
  from = module.bastion.terraform_data.sshd
  to   = module.bastion[0].terraform_data.sshd
}
