removed {
  from = azurerm_public_ip_prefix.egress

  lifecycle {
    destroy = false
  }
}
