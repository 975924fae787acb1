moved {
  from = local_sensitive_file.mail
  to   = local_sensitive_file.worker_env["mail"]
}

moved {
  from = local_sensitive_file.search
  to   = local_sensitive_file.worker_env["search"]
}
