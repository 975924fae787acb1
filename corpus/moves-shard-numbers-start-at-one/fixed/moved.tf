moved {
  from = random_password.shard[0]
  to   = random_password.shard["1"]
}

moved {
  from = random_uuid.node[0]
  to   = random_uuid.node["1"]
}

moved {
  from = random_password.shard[1]
  to   = random_password.shard["2"]
}

moved {
  from = random_uuid.node[1]
  to   = random_uuid.node["2"]
}

moved {
  from = random_password.shard[2]
  to   = random_password.shard["3"]
}

moved {
  from = random_uuid.node[2]
  to   = random_uuid.node["3"]
}
