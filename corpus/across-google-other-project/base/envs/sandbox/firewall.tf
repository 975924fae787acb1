resource "google_compute_firewall" "deny_smtp" {
  name      = "deny-smtp"
  network   = google_compute_network.main.name
  direction = "EGRESS"

  deny {
    protocol = "tcp"
    ports    = ["25"]
  }
}
