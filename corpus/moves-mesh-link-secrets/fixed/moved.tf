moved {
  from = random_bytes.psk[0]
  to   = module.link["fra-lon"].random_bytes.preshared_key
}

moved {
  from = random_integer.port[0]
  to   = module.link["fra-lon"].random_integer.listen_port
}

moved {
  from = terraform_data.record[0]
  to   = module.link["fra-lon"].terraform_data.published
}

moved {
  from = random_bytes.psk[1]
  to   = module.link["ams-fra"].random_bytes.preshared_key
}

moved {
  from = random_integer.port[1]
  to   = module.link["ams-fra"].random_integer.listen_port
}

moved {
  from = terraform_data.record[1]
  to   = module.link["ams-fra"].terraform_data.published
}

moved {
  from = random_bytes.psk[2]
  to   = module.link["ams-lon"].random_bytes.preshared_key
}

moved {
  from = random_integer.port[2]
  to   = module.link["ams-lon"].random_integer.listen_port
}

moved {
  from = terraform_data.record[2]
  to   = module.link["ams-lon"].terraform_data.published
}
