moved {
  from = azurerm_virtual_network_peering.apps_to_hub
  to   = azurerm_virtual_network_peering.uplink["apps"]
}

moved {
  from = azurerm_virtual_network_peering.data_to_hub
  to   = azurerm_virtual_network_peering.uplink["data"]
}
