variable "issuer" {
  type = string
}

resource "tls_private_key" "signing" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"

  lifecycle {
    prevent_destroy = true
  }
}

resource "terraform_data" "jwks" {
  input = {
    issuer     = var.issuer
    public_key = tls_private_key.signing.public_key_pem
  }
}
