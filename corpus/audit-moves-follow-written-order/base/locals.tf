locals {
  ports = {
    web     = 8080
    admin   = 8443
    metrics = 9100
    worker  = 7000
  }
}
