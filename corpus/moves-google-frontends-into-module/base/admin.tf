resource "google_compute_health_check" "backoffice" {
  name               = "admin-health"
  check_interval_sec = 5

  http_health_check {
    port         = 8080
    request_path = "/healthz"
  }
}

resource "google_compute_backend_service" "backoffice" {
  name                  = "admin-backend"
  load_balancing_scheme = "EXTERNAL_MANAGED"
  health_checks         = [google_compute_health_check.backoffice.id]
}

resource "google_compute_url_map" "backoffice" {
  name            = "admin-routes"
  default_service = google_compute_backend_service.backoffice.id
}

resource "google_compute_target_http_proxy" "backoffice" {
  name    = "admin-proxy"
  url_map = google_compute_url_map.backoffice.id
}
