moved {
  from = azurerm_network_interface.worker[0]
  to   = azurerm_network_interface.worker["render"]
}

moved {
  from = azurerm_network_interface.worker[1]
  to   = azurerm_network_interface.worker["ingest"]
}

moved {
  from = azurerm_network_interface.worker[2]
  to   = azurerm_network_interface.worker["export"]
}

moved {
  from = azurerm_network_interface_security_group_association.worker[0]
  to   = azurerm_network_interface_security_group_association.worker["render"]
}

moved {
  from = azurerm_network_interface_security_group_association.worker[1]
  to   = azurerm_network_interface_security_group_association.worker["ingest"]
}

moved {
  from = azurerm_network_interface_security_group_association.worker[2]
  to   = azurerm_network_interface_security_group_association.worker["export"]
}

moved {
  from = azurerm_network_interface_application_security_group_association.worker[0]
  to   = azurerm_network_interface_application_security_group_association.worker["render"]
}

moved {
  from = azurerm_network_interface_application_security_group_association.worker[1]
  to   = azurerm_network_interface_application_security_group_association.worker["ingest"]
}

moved {
  from = azurerm_network_interface_application_security_group_association.worker[2]
  to   = azurerm_network_interface_application_security_group_association.worker["export"]
}
