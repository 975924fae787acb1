moved {
  from = module.postal.random_password.secret
  to   = module.integration["mail"].random_password.secret
}

moved {
  from = module.postal.random_uuid.client
  to   = module.integration["mail"].random_uuid.client
}

moved {
  from = module.postal.terraform_data.endpoint
  to   = module.integration["mail"].terraform_data.endpoint
}

moved {
  from = module.parcelhub.random_password.secret
  to   = module.integration["shipping"].random_password.secret
}

moved {
  from = module.parcelhub.random_uuid.client
  to   = module.integration["shipping"].random_uuid.client
}

moved {
  from = module.parcelhub.terraform_data.endpoint
  to   = module.integration["shipping"].terraform_data.endpoint
}
