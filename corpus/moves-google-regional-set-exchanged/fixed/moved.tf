moved {
  from = google_compute_resource_policy.default
  to   = google_compute_resource_policy.regional["europe-west1"]
}

moved {
  from = google_compute_address.default
  to   = google_compute_address.regional["europe-west1"]
}
