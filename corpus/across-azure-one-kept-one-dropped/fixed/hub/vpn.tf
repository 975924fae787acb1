removed {
  from = azurerm_ip_group.vpn

  lifecycle {
    destroy = false
  }
}
