moved {
  from = random_uuid.id
  to   = random_uuid.vault
}

moved {
  from = random_id.salt
  to   = random_id.audit
}
