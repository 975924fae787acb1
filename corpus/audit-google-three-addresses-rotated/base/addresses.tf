resource "google_compute_global_address" "lb1" {
  name = "frontend-www"
}

resource "google_compute_global_address" "lb2" {
  name = "frontend-api"
}

resource "google_compute_global_address" "lb3" {
  name = "frontend-cdn"
}

resource "google_compute_global_address" "lb4" {
  name = "frontend-status"
}
