moved {
  from = random_password.site1
  to   = module.site["oslo"].random_password.psk
}

moved {
  from = random_password.site2
  to   = module.site["lyon"].random_password.psk
}

moved {
  from = random_password.site3
  to   = module.site["graz"].random_password.psk
}

moved {
  from = terraform_data.site1
  to   = module.site["oslo"].terraform_data.secrets
}

moved {
  from = terraform_data.site2
  to   = module.site["lyon"].terraform_data.secrets
}

moved {
  from = terraform_data.site3
  to   = module.site["graz"].terraform_data.secrets
}
