moved {
  from = random_uuid.a
  to   = module.reporting.random_uuid.this
}

moved {
  from = random_uuid.b
  to   = module.install.random_uuid.this
}
