resource "random_password" "broker" {
  length  = 32
  special = false
}
