resource "tls_private_key" "ca" {
  lifecycle {
    prevent_destroy = true
  }
}
