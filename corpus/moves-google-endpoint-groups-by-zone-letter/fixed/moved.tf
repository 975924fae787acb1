moved {
  from = google_compute_network_endpoint_group.a
  to   = google_compute_network_endpoint_group.checkout["b"]
}

moved {
  from = google_compute_network_endpoint_group.b
  to   = google_compute_network_endpoint_group.checkout["c"]
}
