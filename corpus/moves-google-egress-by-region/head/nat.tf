variable "egress" {
  type = map(object({ region = string, addresses = number }))
}

module "egress" {
  source   = "./modules/egress"
  for_each = var.egress

  region     = each.value.region
  network    = google_compute_network.main.self_link
  addresses  = each.value.addresses
  log_filter = "ERRORS_ONLY"
}
