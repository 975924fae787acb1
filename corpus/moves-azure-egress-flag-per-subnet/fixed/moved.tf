moved {
  from = azurerm_subnet.web
  to   = azurerm_subnet.this["web"]
}

moved {
  from = azurerm_subnet.batch
  to   = azurerm_subnet.this["batch"]
}

moved {
  from = azurerm_subnet.build
  to   = azurerm_subnet.this["build"]
}

moved {
  from = azurerm_subnet_nat_gateway_association.web
  to   = azurerm_subnet_nat_gateway_association.egress["web"]
}
