moved {
  from = module.region["eu"].module.cell[0]
  to   = module.region["europe"].module.cell["oak"]
}

moved {
  from = module.region["eu"].module.cell[1]
  to   = module.region["europe"].module.cell["elm"]
}

moved {
  from = module.region["us"].module.cell[0]
  to   = module.region["america"].module.cell["fir"]
}
