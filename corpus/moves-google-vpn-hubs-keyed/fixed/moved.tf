moved {
  from = google_compute_network.vpc
  to   = google_compute_network.transit
}

moved {
  from = google_compute_external_vpn_gateway.peer
  to   = google_compute_external_vpn_gateway.datacentre
}

moved {
  from = google_compute_ha_vpn_gateway.main
  to   = google_compute_ha_vpn_gateway.hub["europe-west1"]
}

moved {
  from = google_compute_router.main
  to   = google_compute_router.hub["europe-west1"]
}

moved {
  from = google_compute_ha_vpn_gateway.dr
  to   = google_compute_ha_vpn_gateway.hub["europe-north1"]
}

moved {
  from = google_compute_router.dr
  to   = google_compute_router.hub["europe-north1"]
}
