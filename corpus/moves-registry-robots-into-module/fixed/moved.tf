moved {
  from = random_password.ci
  to   = module.robot["builder"].random_password.this
}

moved {
  from = random_id.ci_salt
  to   = module.robot["builder"].random_id.salt
}

moved {
  from = terraform_data.ci
  to   = module.robot["builder"].terraform_data.login
}

moved {
  from = random_password.cluster
  to   = module.robot["puller"].random_password.this
}

moved {
  from = random_id.cluster_salt
  to   = module.robot["puller"].random_id.salt
}

moved {
  from = terraform_data.cluster
  to   = module.robot["puller"].terraform_data.login
}

moved {
  from = random_password.security
  to   = module.robot["scanner"].random_password.this
}

moved {
  from = random_id.security_salt
  to   = module.robot["scanner"].random_id.salt
}

moved {
  from = terraform_data.security
  to   = module.robot["scanner"].terraform_data.login
}
