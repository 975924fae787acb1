moved {
  from = google_compute_region_health_check.inventory
  to   = module.warehouse.google_compute_region_health_check.this
}

moved {
  from = google_compute_region_backend_service.inventory
  to   = module.warehouse.google_compute_region_backend_service.this
}

moved {
  from = google_compute_region_url_map.inventory
  to   = module.warehouse.google_compute_region_url_map.this
}

moved {
  from = google_compute_region_target_http_proxy.inventory
  to   = module.warehouse.google_compute_region_target_http_proxy.this
}

moved {
  from = google_compute_region_health_check.quotes
  to   = module.sales["quotes"].google_compute_region_health_check.this
}

moved {
  from = google_compute_region_backend_service.quotes
  to   = module.sales["quotes"].google_compute_region_backend_service.this
}

moved {
  from = google_compute_region_url_map.quotes
  to   = module.sales["quotes"].google_compute_region_url_map.this
}

moved {
  from = google_compute_region_target_http_proxy.quotes
  to   = module.sales["quotes"].google_compute_region_target_http_proxy.this
}
