resource "google_compute_network" "main" {
  name                    = "shop"
  auto_create_subnetworks = false
}

resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  region        = "europe-west1"
  network       = google_compute_network.main.id
  ip_cidr_range = "10.1.0.0/20"
}

resource "google_compute_subnetwork" "standby" {
  name          = "standby"
  region        = "europe-west4"
  network       = google_compute_network.main.id
  ip_cidr_range = "10.4.0.0/20"
}
