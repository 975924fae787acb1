moved {
  from = random_uuid4.installation[0]
  to   = module.app["docs"].random_uuid4.installation
}

moved {
  from = random_uuid4.installation[2]
  to   = module.app["issues"].random_uuid4.installation
}

moved {
  from = terraform_data.registration[0]
  to   = module.app["docs"].terraform_data.registration
}

moved {
  from = terraform_data.registration[2]
  to   = module.app["issues"].terraform_data.registration
}
