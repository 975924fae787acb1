moved {
  from = module.django.random_password.this
  to   = random_password.app["signing"]
}

moved {
  from = module.db.random_password.this
  to   = random_password.app["postgres"]
}

moved {
  from = module.rabbit.random_password.this
  to   = random_password.app["broker"]
}

moved {
  from = module.flower.random_password.this
  to   = random_password.app["monitor"]
}

moved {
  from = module.metrics.random_password.this
  to   = random_password.app["scrape"]
}
