moved {
  from = google_bigquery_dataset_access.finance
  to   = google_bigquery_dataset_access.group["finance"]
}

moved {
  from = google_bigquery_dataset_access.bi
  to   = google_bigquery_dataset_access.service["dashboards"]
}
