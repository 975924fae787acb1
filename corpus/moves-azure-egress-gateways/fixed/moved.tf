moved {
  from = azurerm_public_ip.out[0]
  to   = module.site["web"].azurerm_public_ip.this
}

moved {
  from = azurerm_public_ip.out[1]
  to   = module.site["admin"].azurerm_public_ip.this
}

moved {
  from = azurerm_nat_gateway.out[0]
  to   = module.site["web"].azurerm_nat_gateway.this
}

moved {
  from = azurerm_nat_gateway.out[1]
  to   = module.site["admin"].azurerm_nat_gateway.this
}

moved {
  from = azurerm_nat_gateway_public_ip_association.out[0]
  to   = module.site["web"].azurerm_nat_gateway_public_ip_association.this
}

moved {
  from = azurerm_nat_gateway_public_ip_association.out[1]
  to   = module.site["admin"].azurerm_nat_gateway_public_ip_association.this
}
