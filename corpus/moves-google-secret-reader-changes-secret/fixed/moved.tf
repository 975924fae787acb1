moved {
  from = google_secret_manager_secret.db
  to   = google_secret_manager_secret.this["db"]
}

moved {
  from = google_secret_manager_secret.smtp
  to   = google_secret_manager_secret.this["smtp"]
}

moved {
  from = google_service_account.api
  to   = google_service_account.this["api"]
}

moved {
  from = google_service_account.worker
  to   = google_service_account.this["worker"]
}

moved {
  from = google_secret_manager_secret_iam_member.api_db
  to   = google_secret_manager_secret_iam_member.this["api_db"]
}

moved {
  from = google_secret_manager_secret_iam_member.worker_smtp
  to   = google_secret_manager_secret_iam_member.this["worker_smtp"]
}
