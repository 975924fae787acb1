moved {
  from = terraform_data.broker[0]
  to   = terraform_data.broker["mq-west"]
}

moved {
  from = terraform_data.broker[1]
  to   = terraform_data.broker["mq-east"]
}

moved {
  from = terraform_data.broker[2]
  to   = terraform_data.broker["mq-north"]
}
