removed {
  from = google_storage_bucket.assets
  lifecycle {
    destroy = false
  }
}

removed {
  from = google_bigquery_dataset.sales
  lifecycle {
    destroy = false
  }
}
