moved {
  from = module.db.random_password.master
  to   = module.db.random_password.admin[0]
}

moved {
  from = module.db.terraform_data.instance
  to   = module.db.module.server.terraform_data.this[0]
}

moved {
  from = module.db.terraform_data.user[0]
  to   = module.db.terraform_data.user["writer"]
}

moved {
  from = module.db.terraform_data.user[1]
  to   = module.db.terraform_data.user["reader"]
}
