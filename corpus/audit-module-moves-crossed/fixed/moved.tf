moved {
  from = module.tenant[0]
  to   = module.tenant["birch"]
}

moved {
  from = module.tenant[1]
  to   = module.tenant["alder"]
}

moved {
  from = module.tenant[2]
  to   = module.tenant["cedar"]
}
