moved {
  from = terraform_data.volume["assets"]
  to   = terraform_data.public_volume["assets"]
}

moved {
  from = terraform_data.volume["downloads"]
  to   = terraform_data.public_volume["downloads"]
}

moved {
  from = terraform_data.scratch
  to   = terraform_data.volume["tmp"]
}
