removed {
  from = google_storage_bucket.assets
  lifecycle {
    destroy = false
  }
}

removed {
  from = google_compute_network.main
  lifecycle {
    destroy = false
  }
}
