moved {
  from = google_compute_managed_ssl_certificate.default
  to   = module.edge["shop"].google_compute_managed_ssl_certificate.this
}

moved {
  from = google_compute_url_map.default
  to   = module.edge["shop"].google_compute_url_map.this
}

moved {
  from = google_compute_target_https_proxy.default
  to   = module.edge["shop"].google_compute_target_https_proxy.this
}

moved {
  from = google_compute_global_address.default
  to   = module.edge["shop"].google_compute_global_address.this
}

moved {
  from = google_compute_managed_ssl_certificate.legacy
  to   = module.edge["store"].google_compute_managed_ssl_certificate.this
}

moved {
  from = google_compute_url_map.legacy
  to   = module.edge["store"].google_compute_url_map.this
}

moved {
  from = google_compute_target_https_proxy.legacy
  to   = module.edge["store"].google_compute_target_https_proxy.this
}

moved {
  from = google_compute_global_address.legacy
  to   = module.edge["store"].google_compute_global_address.this
}
