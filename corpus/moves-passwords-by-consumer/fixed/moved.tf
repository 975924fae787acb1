moved {
  from = random_password.first
  to   = random_password.orders
}

moved {
  from = random_password.second
  to   = random_password.billing
}

moved {
  from = random_password.third
  to   = random_password.catalog
}
