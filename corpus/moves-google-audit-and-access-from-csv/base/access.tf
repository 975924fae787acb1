resource "google_secret_manager_secret_iam_binding" "payment_readers" {
  secret_id = google_secret_manager_secret.this["payment-key"].secret_id
  role      = "roles/secretmanager.secretAccessor"
  members   = ["group:payments@example.com"]
}

resource "google_secret_manager_secret_iam_binding" "payment_rotators" {
  secret_id = google_secret_manager_secret.this["payment-key"].secret_id
  role      = "roles/secretmanager.secretVersionAdder"
  members   = ["group:security@example.com"]
}

resource "google_secret_manager_secret_iam_binding" "smtp_readers" {
  secret_id = google_secret_manager_secret.this["smtp-password"].secret_id
  role      = "roles/secretmanager.secretAccessor"
  members   = ["group:platform@example.com"]
}

resource "google_secret_manager_secret_iam_binding" "smtp_rotators" {
  secret_id = google_secret_manager_secret.this["smtp-password"].secret_id
  role      = "roles/secretmanager.secretVersionAdder"
  members   = ["group:security@example.com"]
}

resource "google_project_iam_audit_config" "secrets" {
  project = "acme-prod"
  service = "secretmanager.googleapis.com"
  audit_log_config { log_type = "DATA_READ" }
  audit_log_config { log_type = "DATA_WRITE" }
}

resource "google_project_iam_audit_config" "gcs" {
  project = "acme-prod"
  service = "storage.googleapis.com"
  audit_log_config { log_type = "DATA_READ" }
}

resource "google_project_iam_audit_config" "sql" {
  project = "acme-prod"
  service = "cloudsql.googleapis.com"
  audit_log_config { log_type = "DATA_READ" }
  audit_log_config { log_type = "DATA_WRITE" }
}
