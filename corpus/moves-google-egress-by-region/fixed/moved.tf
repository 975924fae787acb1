moved {
  from = google_compute_router.nat[0]
  to   = module.egress["us"].google_compute_router.this
}

moved {
  from = google_compute_router_nat.nat[0]
  to   = module.egress["us"].google_compute_router_nat.this
}

moved {
  from = google_compute_router.nat[1]
  to   = module.egress["eu"].google_compute_router.this
}

moved {
  from = google_compute_router_nat.nat[1]
  to   = module.egress["eu"].google_compute_router_nat.this
}

moved {
  from = google_compute_address.nat[0]
  to   = module.egress["us"].google_compute_address.this["1"]
}

moved {
  from = google_compute_address.nat[1]
  to   = module.egress["eu"].google_compute_address.this["1"]
}

moved {
  from = google_compute_address.nat[2]
  to   = module.egress["us"].google_compute_address.this["2"]
}

moved {
  from = google_compute_address.nat[3]
  to   = module.egress["eu"].google_compute_address.this["2"]
}
