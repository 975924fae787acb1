moved {
  from = tls_private_key.current
  to   = tls_private_key.slot["previous"]
}

moved {
  from = tls_private_key.next
  to   = tls_private_key.slot["current"]
}

moved {
  from = terraform_data.current
  to   = terraform_data.slot["previous"]
}

moved {
  from = terraform_data.next
  to   = terraform_data.slot["current"]
}

moved {
  from = random_uuid.keyring
  to   = random_uuid.keyring_id
}
