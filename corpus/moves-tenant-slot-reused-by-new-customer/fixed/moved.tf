moved {
  from = module.tenant[0].random_password.database
  to   = module.tenant["northwind"].random_password.database
}

moved {
  from = module.tenant[2].random_password.database
  to   = module.tenant["contoso"].random_password.database
}

moved {
  from = module.tenant[0].random_id.bucket
  to   = module.tenant["northwind"].random_id.bucket
}

moved {
  from = module.tenant[2].random_id.bucket
  to   = module.tenant["contoso"].random_id.bucket
}

moved {
  from = module.tenant[0].terraform_data.record
  to   = module.tenant["northwind"].terraform_data.record
}

moved {
  from = module.tenant[2].terraform_data.record
  to   = module.tenant["contoso"].terraform_data.record
}
