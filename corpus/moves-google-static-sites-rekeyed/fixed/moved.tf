moved {
  from = google_storage_bucket.site["docs.example.com"]
  to   = google_storage_bucket.site["docs"]
}

moved {
  from = google_compute_backend_bucket.site["docs.example.com"]
  to   = google_compute_backend_bucket.site["docs"]
}

moved {
  from = google_storage_bucket.site["www.example.com"]
  to   = google_storage_bucket.site["marketing"]
}

moved {
  from = google_compute_backend_bucket.site["www.example.com"]
  to   = google_compute_backend_bucket.site["marketing"]
}

moved {
  from = google_storage_bucket.site["status.example.com"]
  to   = google_storage_bucket.site["uptime"]
}

moved {
  from = google_compute_backend_bucket.site["status.example.com"]
  to   = google_compute_backend_bucket.site["uptime"]
}
