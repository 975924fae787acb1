moved {
  from = google_compute_health_check.storefront
  to   = module.frontend["shop"].google_compute_health_check.this
}

moved {
  from = google_compute_backend_service.storefront
  to   = module.frontend["shop"].google_compute_backend_service.this
}

moved {
  from = google_compute_url_map.storefront
  to   = module.frontend["shop"].google_compute_url_map.this
}

moved {
  from = google_compute_target_http_proxy.storefront
  to   = module.frontend["shop"].google_compute_target_http_proxy.this
}

moved {
  from = google_compute_health_check.backoffice
  to   = module.frontend["admin"].google_compute_health_check.this
}

moved {
  from = google_compute_backend_service.backoffice
  to   = module.frontend["admin"].google_compute_backend_service.this
}

moved {
  from = google_compute_url_map.backoffice
  to   = module.frontend["admin"].google_compute_url_map.this
}

moved {
  from = google_compute_target_http_proxy.backoffice
  to   = module.frontend["admin"].google_compute_target_http_proxy.this
}
