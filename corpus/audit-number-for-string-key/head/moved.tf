moved {
  from = terraform_data.shard[0]
  to   = terraform_data.shard["hot"]
}

moved {
  from = terraform_data.shard[1]
  to   = terraform_data.shard["cold"]
}
