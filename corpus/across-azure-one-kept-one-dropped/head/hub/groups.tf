removed {
  from = azurerm_ip_group.offices

  lifecycle {
    destroy = false
  }
}
