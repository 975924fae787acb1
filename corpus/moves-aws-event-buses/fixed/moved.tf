moved {
  from = module.orders
  to   = module.bus["orders"]
}

moved {
  from = module.billing
  to   = module.bus["billing"]
}
