moved {
  from = azurerm_private_dns_a_record.primary
  to   = azurerm_private_dns_a_record.host["dc1"]
}

moved {
  from = azurerm_private_dns_a_record.secondary
  to   = azurerm_private_dns_a_record.host["dc2"]
}

moved {
  from = azurerm_private_dns_a_record.files
  to   = azurerm_private_dns_a_record.host["nas"]
}

moved {
  from = azurerm_private_dns_ptr_record.primary
  to   = azurerm_private_dns_ptr_record.host["dc1"]
}

moved {
  from = azurerm_private_dns_ptr_record.secondary
  to   = azurerm_private_dns_ptr_record.host["dc2"]
}

moved {
  from = azurerm_private_dns_ptr_record.files
  to   = azurerm_private_dns_ptr_record.host["nas"]
}
