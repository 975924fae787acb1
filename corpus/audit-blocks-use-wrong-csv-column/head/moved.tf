moved {
  from = module.freight
  to   = module.carrier["freight"]
}

moved {
  from = module.parcel
  to   = module.carrier["parcel"]
}

moved {
  from = module.courier
  to   = module.carrier["courier"]
}
