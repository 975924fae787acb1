moved {
  from = azurerm_ip_group_cidr.hq
  to   = azurerm_ip_group_cidr.site["head_office"]
}

moved {
  from = azurerm_ip_group_cidr.warehouse
  to   = azurerm_ip_group_cidr.site["warehouse"]
}
