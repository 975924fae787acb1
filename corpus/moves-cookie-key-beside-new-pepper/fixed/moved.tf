moved {
  from = random_bytes.session
  to   = module.secrets.random_bytes.browser
}

moved {
  from = random_bytes.dump
  to   = module.secrets.random_bytes.archive
}
