moved {
  from = azurerm_private_dns_zone.blob
  to   = azurerm_private_dns_zone.storage["objects"]
}

moved {
  from = azurerm_private_dns_txt_record.blob_probe
  to   = azurerm_private_dns_txt_record.probe["objects"]
}

moved {
  from = azurerm_private_dns_zone_virtual_network_link.blob_hub
  to   = azurerm_private_dns_zone_virtual_network_link.storage["hub/objects"]
}

moved {
  from = azurerm_private_dns_zone_virtual_network_link.blob_spoke
  to   = azurerm_private_dns_zone_virtual_network_link.storage["spoke/objects"]
}
