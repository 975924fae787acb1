resource "google_bigquery_table" "chargebacks" {
  dataset_id          = google_bigquery_dataset.finance.dataset_id
  table_id            = "chargebacks"
  deletion_protection = false

  schema = jsonencode([
    { name = "order_id", type = "STRING", mode = "REQUIRED" },
    { name = "amount", type = "NUMERIC", mode = "REQUIRED" },
  ])
}
