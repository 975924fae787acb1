locals {
  grants = { for row in csvdecode(file("${path.module}/access.csv")) : "${row.secret} ${row.role}" => row... }
}

resource "google_secret_manager_secret_iam_binding" "grant" {
  for_each  = local.grants
  secret_id = google_secret_manager_secret.this[each.value[0].secret].secret_id
  role      = "roles/secretmanager.${each.value[0].role}"
  members   = [for row in each.value : "group:${row.group}@example.com"]
}

resource "google_project_iam_audit_config" "data_access" {
  for_each = toset(["cloudkms", "secretmanager", "storage"])
  project  = "acme-prod"
  service  = "${each.key}.googleapis.com"
  dynamic "audit_log_config" {
    for_each = ["DATA_READ", "DATA_WRITE"]
    content {
      log_type = audit_log_config.value
    }
  }
}
