moved {
  from = google_project_iam_audit_config.objects
  to   = google_project_iam_audit_config.data_access["storage"]
}

moved {
  from = google_project_iam_audit_config.secrets
  to   = google_project_iam_audit_config.data_access["secrets"]
}
