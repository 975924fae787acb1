moved {
  from = random_id.broker[0]
  to   = random_id.broker["mq-west"]
}

moved {
  from = random_id.broker[1]
  to   = random_id.broker["mq-east"]
}

moved {
  from = random_id.broker[2]
  to   = random_id.broker["mq-north"]
}
