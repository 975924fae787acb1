moved {
  from = random_pet.host["maps-dev"]
  to   = module.team["maps"].random_pet.host["dev"]
}

moved {
  from = random_integer.port["maps-dev"]
  to   = module.team["maps"].random_integer.port["dev"]
}

moved {
  from = terraform_data.route["maps-dev"]
  to   = module.team["maps"].terraform_data.route["dev"]
}

moved {
  from = random_pet.host["maps-demo"]
  to   = module.team["maps"].random_pet.host["demo"]
}

moved {
  from = random_integer.port["maps-demo"]
  to   = module.team["maps"].random_integer.port["demo"]
}

moved {
  from = terraform_data.route["maps-demo"]
  to   = module.team["maps"].terraform_data.route["demo"]
}

moved {
  from = random_pet.host["search-dev"]
  to   = module.team["search"].random_pet.host["dev"]
}

moved {
  from = random_integer.port["search-dev"]
  to   = module.team["search"].random_integer.port["dev"]
}

moved {
  from = terraform_data.route["search-dev"]
  to   = module.team["search"].terraform_data.route["dev"]
}
