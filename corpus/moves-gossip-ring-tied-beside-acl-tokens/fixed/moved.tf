moved {
  from = random_uuid.token[1]
  to   = random_uuid.token["agent"]
}

moved {
  from = random_uuid.token[0]
  to   = random_uuid.token["replication"]
}

moved {
  from = random_pet.dc
  to   = random_pet.datacentre
}
