moved {
  from = google_compute_subnetwork.site[0]
  to   = module.site["carolina"].google_compute_subnetwork.this
}

moved {
  from = google_compute_subnetwork.site[1]
  to   = module.site["belgium"].google_compute_subnetwork.this
}

moved {
  from = google_compute_address.resolver[0]
  to   = module.site["carolina"].google_compute_address.resolver
}

moved {
  from = google_compute_address.resolver[1]
  to   = module.site["belgium"].google_compute_address.resolver
}

moved {
  from = google_compute_router.site[0]
  to   = module.site["carolina"].google_compute_router.this
}

moved {
  from = google_compute_router.site[1]
  to   = module.site["belgium"].google_compute_router.this
}
