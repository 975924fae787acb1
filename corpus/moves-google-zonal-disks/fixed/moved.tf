moved {
  from = google_compute_disk.journal[0]
  to   = google_compute_disk.journal["europe-west1-d"]
}

moved {
  from = google_compute_disk.journal[2]
  to   = google_compute_disk.journal["europe-west1-b"]
}

moved {
  from = google_compute_route.default
  to   = google_compute_route.to_office
}
