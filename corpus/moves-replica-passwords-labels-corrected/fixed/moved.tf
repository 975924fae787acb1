moved {
  from = random_password.reader
  to   = random_password.login["writer"]
}

moved {
  from = random_password.writer
  to   = random_password.login["reader"]
}

moved {
  from = random_password.admin
  to   = random_password.login["admin"]
}

moved {
  from = random_id.cluster
  to   = random_id.cluster_name
}
