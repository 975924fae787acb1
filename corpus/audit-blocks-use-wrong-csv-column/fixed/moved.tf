moved {
  from = module.freight
  to   = module.carrier["frt"]
}

moved {
  from = module.parcel
  to   = module.carrier["pcl"]
}

moved {
  from = module.courier
  to   = module.carrier["courier"]
}
