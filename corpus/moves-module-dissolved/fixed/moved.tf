moved {
  from = module.node[0].terraform_data.this
  to   = terraform_data.node["r17"]
}

moved {
  from = module.node[1].terraform_data.this
  to   = terraform_data.node["r04"]
}

moved {
  from = module.node[2].terraform_data.this
  to   = terraform_data.node["r09"]
}

moved {
  from = module.node[0].random_pet.name
  to   = random_pet.hostname["r17"]
}

moved {
  from = module.node[1].random_pet.name
  to   = random_pet.hostname["r04"]
}

moved {
  from = module.node[2].random_pet.name
  to   = random_pet.hostname["r09"]
}
