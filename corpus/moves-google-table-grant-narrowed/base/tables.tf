resource "google_bigquery_dataset" "crm" {
  dataset_id = "crm"
  location   = "EU"
}

resource "google_bigquery_table" "this" {
  for_each = toset(["campaigns", "customers", "customers_masked"])

  dataset_id = google_bigquery_dataset.crm.dataset_id
  table_id   = each.key
}
