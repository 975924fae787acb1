moved {
  from = azurerm_availability_set.db
  to   = azurerm_availability_set.erp_db
}

moved {
  from = azurerm_application_security_group.db
  to   = azurerm_application_security_group.erp_db
}
