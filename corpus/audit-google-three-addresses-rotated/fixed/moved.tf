moved {
  from = google_compute_global_address.lb1
  to   = google_compute_global_address.frontend["www"]
}

moved {
  from = google_compute_global_address.lb2
  to   = google_compute_global_address.frontend["api"]
}

moved {
  from = google_compute_global_address.lb3
  to   = google_compute_global_address.frontend["cdn"]
}

moved {
  from = google_compute_global_address.lb4
  to   = google_compute_global_address.frontend["status"]
}
