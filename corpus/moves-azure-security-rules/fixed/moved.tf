moved {
  from = azurerm_network_security_group.front
  to   = module.tier["web"].azurerm_network_security_group.this
}

moved {
  from = azurerm_network_security_rule.front_https
  to   = module.tier["web"].azurerm_network_security_rule.this["allow-https"]
}

moved {
  from = azurerm_route_table.front
  to   = module.tier["web"].azurerm_route_table.this
}

moved {
  from = azurerm_route.front
  to   = module.tier["web"].azurerm_route.default
}

moved {
  from = azurerm_network_security_group.back
  to   = module.tier["api"].azurerm_network_security_group.this
}

moved {
  from = azurerm_network_security_rule.back_https
  to   = module.tier["api"].azurerm_network_security_rule.this["allow-https"]
}

moved {
  from = azurerm_route_table.back
  to   = module.tier["api"].azurerm_route_table.this
}

moved {
  from = azurerm_route.back
  to   = module.tier["api"].azurerm_route.default
}
