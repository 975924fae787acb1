moved {
  from = azurerm_route_table.forced
  to   = azurerm_route_table.egress
}

moved {
  from = azurerm_virtual_network.spoke[0]
  to   = azurerm_virtual_network.spoke["shop"]
}

moved {
  from = azurerm_virtual_network.spoke[1]
  to   = azurerm_virtual_network.spoke["data"]
}

moved {
  from = azurerm_subnet.spoke[0]
  to   = azurerm_subnet.spoke["shop"]
}

moved {
  from = azurerm_subnet.spoke[1]
  to   = azurerm_subnet.spoke["data"]
}

moved {
  from = azurerm_subnet_route_table_association.spoke[0]
  to   = azurerm_subnet_route_table_association.spoke["shop"]
}

moved {
  from = azurerm_subnet_route_table_association.spoke[1]
  to   = azurerm_subnet_route_table_association.spoke["data"]
}

moved {
  from = azurerm_private_dns_zone.zone
  to   = azurerm_private_dns_zone.corp
}

moved {
  from = azurerm_private_dns_a_record.db
  to   = azurerm_private_dns_a_record.host["db"]
}
