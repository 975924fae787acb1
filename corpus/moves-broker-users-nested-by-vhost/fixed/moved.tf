moved {
  from = terraform_data.vhost["billing"]
  to   = module.vhost["billing"].terraform_data.this
}

moved {
  from = terraform_data.vhost["events"]
  to   = module.vhost["events"].terraform_data.this
}

moved {
  from = random_password.user["billing_api"]
  to   = module.vhost["billing"].module.user["api"].random_password.this
}

moved {
  from = random_bytes.salt["billing_api"]
  to   = module.vhost["billing"].module.user["api"].random_bytes.salt
}

moved {
  from = terraform_data.user["billing_api"]
  to   = module.vhost["billing"].module.user["api"].terraform_data.account
}

moved {
  from = random_password.user["billing_worker"]
  to   = module.vhost["billing"].module.user["worker"].random_password.this
}

moved {
  from = random_bytes.salt["billing_worker"]
  to   = module.vhost["billing"].module.user["worker"].random_bytes.salt
}

moved {
  from = terraform_data.user["billing_worker"]
  to   = module.vhost["billing"].module.user["worker"].terraform_data.account
}

moved {
  from = random_password.user["events_monitor"]
  to   = module.vhost["events"].module.user["monitor"].random_password.this
}

moved {
  from = random_bytes.salt["events_monitor"]
  to   = module.vhost["events"].module.user["monitor"].random_bytes.salt
}

moved {
  from = terraform_data.user["events_monitor"]
  to   = module.vhost["events"].module.user["monitor"].terraform_data.account
}

moved {
  from = random_password.user["events_worker"]
  to   = module.vhost["events"].module.user["worker"].random_password.this
}

moved {
  from = random_bytes.salt["events_worker"]
  to   = module.vhost["events"].module.user["worker"].random_bytes.salt
}

moved {
  from = terraform_data.user["events_worker"]
  to   = module.vhost["events"].module.user["worker"].terraform_data.account
}
