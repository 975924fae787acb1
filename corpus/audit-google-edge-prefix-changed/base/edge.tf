locals {
  prefix = "shop"
}

resource "google_compute_global_address" "shop" {
  name = "shop-public"
}

resource "google_compute_ssl_policy" "shop" {
  name            = "${local.prefix}-tls"
  profile         = "MODERN"
  min_tls_version = "TLS_1_2"
}

resource "google_compute_http_health_check" "legacy" {
  name         = "${local.prefix}-legacy"
  request_path = "/ping"
}

resource "google_compute_url_map" "redirect" {
  name = "${local.prefix}-redirect"

  default_url_redirect {
    https_redirect = true
    strip_query    = false
  }
}

resource "google_compute_region_network_endpoint_group" "checkout" {
  name                  = "${local.prefix}-checkout"
  region                = "europe-west1"
  network_endpoint_type = "SERVERLESS"

  cloud_run {
    service = "checkout"
  }
}
