moved {
  from = google_secret_manager_secret_iam_binding.payment_readers
  to   = google_secret_manager_secret_iam_binding.grant["payment-key secretAccessor"]
}

moved {
  from = google_secret_manager_secret_iam_binding.payment_rotators
  to   = google_secret_manager_secret_iam_binding.grant["payment-key secretVersionAdder"]
}

moved {
  from = google_secret_manager_secret_iam_binding.smtp_readers
  to   = google_secret_manager_secret_iam_binding.grant["smtp-password secretAccessor"]
}

moved {
  from = google_secret_manager_secret_iam_binding.smtp_rotators
  to   = google_secret_manager_secret_iam_binding.grant["smtp-password secretVersionAdder"]
}

moved {
  from = google_project_iam_audit_config.secrets
  to   = google_project_iam_audit_config.data_access["secretmanager"]
}

moved {
  from = google_project_iam_audit_config.gcs
  to   = google_project_iam_audit_config.data_access["storage"]
}
