moved {
  from = module.region["eu"]
  to   = module.region["europe"]
}

moved {
  from = module.region["us"]
  to   = module.region["america"]
}

moved {
  from = module.region["europe"].module.cell[0]
  to   = module.region["europe"].module.cell["oak"]
}

moved {
  from = module.region["europe"].module.cell[1]
  to   = module.region["europe"].module.cell["elm"]
}

moved {
  from = module.region["america"].module.cell[0]
  to   = module.region["america"].module.cell["fir"]
}
