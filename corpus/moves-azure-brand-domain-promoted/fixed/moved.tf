moved {
  from = azurerm_dns_zone.secondary
  to   = module.primary.azurerm_dns_zone.this
}

moved {
  from = azurerm_dns_mx_record.secondary
  to   = module.primary.azurerm_dns_mx_record.this
}

moved {
  from = azurerm_dns_caa_record.secondary
  to   = module.primary.azurerm_dns_caa_record.this
}
