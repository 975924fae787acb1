moved {
  from = random_bytes.inbound
  to   = random_bytes.webhook_outbound
}

moved {
  from = random_bytes.outbound
  to   = random_bytes.webhook_inbound
}
