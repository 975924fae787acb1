resource "google_compute_https_health_check" "origin" {
  name         = "origin"
  port         = 8443
  request_path = "/healthz"
}

resource "google_compute_ssl_policy" "default" {
  name            = "default-tls"
  profile         = "MODERN"
  min_tls_version = "TLS_1_2"
}
