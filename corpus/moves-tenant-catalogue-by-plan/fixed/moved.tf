moved {
  from = module.tenant["t-104"].random_uuid.external_id
  to   = module.plan["growth"].random_uuid.tenant["harbour"]
}

moved {
  from = module.tenant["t-104"].random_password.api_secret
  to   = module.plan["growth"].random_password.tenant["harbour"]
}

moved {
  from = module.tenant["t-104"].random_id.storage
  to   = module.plan["growth"].random_id.bucket["harbour"]
}

moved {
  from = module.tenant["t-104"].terraform_data.registration
  to   = module.plan["growth"].terraform_data.tenant["harbour"]
}

moved {
  from = module.tenant["t-117"].random_uuid.external_id
  to   = module.plan["enterprise"].random_uuid.tenant["meridian"]
}

moved {
  from = module.tenant["t-117"].random_password.api_secret
  to   = module.plan["enterprise"].random_password.tenant["meridian"]
}

moved {
  from = module.tenant["t-117"].random_id.storage
  to   = module.plan["enterprise"].random_id.bucket["meridian"]
}

moved {
  from = module.tenant["t-117"].terraform_data.registration
  to   = module.plan["enterprise"].terraform_data.tenant["meridian"]
}

moved {
  from = module.tenant["t-121"].random_uuid.external_id
  to   = module.plan["growth"].random_uuid.tenant["tundra"]
}

moved {
  from = module.tenant["t-121"].random_password.api_secret
  to   = module.plan["growth"].random_password.tenant["tundra"]
}

moved {
  from = module.tenant["t-121"].random_id.storage
  to   = module.plan["growth"].random_id.bucket["tundra"]
}

moved {
  from = module.tenant["t-121"].terraform_data.registration
  to   = module.plan["growth"].terraform_data.tenant["tundra"]
}
