moved {
  from = random_password.admin
  to   = module.monitoring.random_password.credential["ui"]
}

moved {
  from = random_password.db
  to   = module.monitoring.random_password.credential["storage"]
}

moved {
  from = random_password.am
  to   = module.monitoring.random_password.credential["alerts"]
}

moved {
  from = random_uuid.install
  to   = module.monitoring.random_uuid.instance
}

moved {
  from = random_integer.minute
  to   = module.monitoring.random_integer.maintenance
}
