moved {
  from = azurerm_local_network_gateway.branch[0]
  to   = azurerm_local_network_gateway.branch["porto"]
}

moved {
  from = azurerm_ip_group.branch[0]
  to   = azurerm_ip_group.branch["porto"]
}

moved {
  from = azurerm_local_network_gateway.branch[1]
  to   = azurerm_local_network_gateway.branch["graz"]
}

moved {
  from = azurerm_ip_group.branch[1]
  to   = azurerm_ip_group.branch["graz"]
}

moved {
  from = azurerm_local_network_gateway.branch[2]
  to   = azurerm_local_network_gateway.branch["lyon"]
}

moved {
  from = azurerm_ip_group.branch[2]
  to   = azurerm_ip_group.branch["lyon"]
}
