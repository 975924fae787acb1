moved {
  from = terraform_data.channel["ops"]
  to   = terraform_data.channel["reliability"]
}

moved {
  from = terraform_data.channel["web"]
  to   = terraform_data.channel["frontend"]
}

moved {
  from = random_password.webhook["ops"]
  to   = random_password.webhook["reliability"]
}

moved {
  from = random_password.webhook["web"]
  to   = random_password.webhook["frontend"]
}
