resource "google_compute_health_check" "storefront" {
  name               = "shop-health"
  check_interval_sec = 5

  http_health_check {
    port         = 8080
    request_path = "/healthz"
  }
}

resource "google_compute_backend_service" "storefront" {
  name                  = "shop-backend"
  load_balancing_scheme = "EXTERNAL_MANAGED"
  health_checks         = [google_compute_health_check.storefront.id]
}

resource "google_compute_url_map" "storefront" {
  name            = "shop-routes"
  default_service = google_compute_backend_service.storefront.id
}

resource "google_compute_target_http_proxy" "storefront" {
  name    = "shop-proxy"
  url_map = google_compute_url_map.storefront.id
}
