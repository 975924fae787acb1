moved {
  from = module.marketing.random_id.salt
  to   = module.site["www.example.com"].random_id.salt
}

moved {
  from = module.support.random_id.salt
  to   = module.site["help.example.com"].random_id.salt
}

moved {
  from = module.engineering.random_id.salt
  to   = module.site["blog.example.com"].random_id.salt
}

moved {
  from = module.marketing.random_password.secret
  to   = module.site["www.example.com"].random_password.secret
}

moved {
  from = module.support.random_password.secret
  to   = module.site["help.example.com"].random_password.secret
}

moved {
  from = module.engineering.random_password.secret
  to   = module.site["blog.example.com"].random_password.secret
}

moved {
  from = module.marketing.terraform_data.release
  to   = module.site["www.example.com"].terraform_data.release
}

moved {
  from = module.support.terraform_data.release
  to   = module.site["help.example.com"].terraform_data.release
}

moved {
  from = module.engineering.terraform_data.release
  to   = module.site["blog.example.com"].terraform_data.release
}
