variable "regions" {
  type    = list(string)
  default = ["us-east1", "europe-west1"]
}

resource "google_compute_router" "nat" {
  count = length(var.regions)

  name    = "egress"
  region  = var.regions[count.index]
  network = google_compute_network.main.id
}

resource "google_compute_address" "nat" {
  count = 2 * length(var.regions)

  name   = "egress-${floor(count.index / length(var.regions)) + 1}"
  region = element(var.regions, count.index)
}

resource "google_compute_router_nat" "nat" {
  count = length(var.regions)

  name                               = "egress"
  router                             = google_compute_router.nat[count.index].name
  region                             = google_compute_router.nat[count.index].region
  nat_ip_allocate_option             = "MANUAL_ONLY"
  nat_ips                            = [for a in google_compute_address.nat : a.self_link if a.region == var.regions[count.index]]
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
  min_ports_per_vm                   = 64
}
