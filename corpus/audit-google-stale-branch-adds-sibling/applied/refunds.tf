resource "google_bigquery_table" "refunds" {
  dataset_id          = google_bigquery_dataset.finance.dataset_id
  table_id            = "refunds"
  deletion_protection = false

  schema = jsonencode([
    { name = "order_id", type = "STRING", mode = "REQUIRED" },
    { name = "amount", type = "NUMERIC", mode = "REQUIRED" },
  ])
}
