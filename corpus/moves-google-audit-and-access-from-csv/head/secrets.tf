resource "google_secret_manager_secret" "this" {
  for_each  = toset(["payment-key", "smtp-password"])
  secret_id = each.key
  replication {
    auto {}
  }
}
