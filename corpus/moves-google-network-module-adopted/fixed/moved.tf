moved {
  from = google_compute_network.vpc
  to   = module.network.module.vpc.google_compute_network.network
}

moved {
  from = google_compute_subnetwork.eu
  to   = module.network.module.subnets.google_compute_subnetwork.subnetwork["europe-west1/nodes"]
}

moved {
  from = google_compute_subnetwork.london
  to   = module.network.module.subnets.google_compute_subnetwork.subnetwork["europe-west2/nodes"]
}

moved {
  from = google_compute_firewall.ssh
  to   = module.network.google_compute_firewall.rules["allow-iap"]
}

moved {
  from = google_compute_route.default
  to   = module.network.google_compute_route.route["egress"]
}
