locals {
  workload_project = "acme-logistics"
}

resource "google_pubsub_topic" "workload" {
  for_each = toset(["parcel-events", "return-events"])

  project                    = local.workload_project
  name                       = each.key
  message_retention_duration = "604800s"
}

resource "google_secret_manager_secret" "carrier_api_key" {
  project   = local.workload_project
  secret_id = "carrier-api-key"

  replication {
    auto {}
  }
}
