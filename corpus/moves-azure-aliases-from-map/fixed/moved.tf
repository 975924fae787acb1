moved {
  from = azurerm_private_dns_zone.this
  to   = azurerm_private_dns_zone.corp
}

moved {
  from = azurerm_private_dns_cname_record.wiki
  to   = azurerm_private_dns_cname_record.alias["wiki"]
}

moved {
  from = azurerm_private_dns_cname_record.source_control
  to   = azurerm_private_dns_cname_record.alias["git"]
}

moved {
  from = azurerm_private_dns_cname_record.artifacts
  to   = azurerm_private_dns_cname_record.alias["packages"]
}
