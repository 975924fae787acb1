moved {
  from = azurerm_route_table.web
  to   = module.tier["web"].azurerm_route_table.this
}

moved {
  from = azurerm_route_table.app
  to   = module.tier["app"].azurerm_route_table.this
}

moved {
  from = azurerm_route_table.data
  to   = module.tier["data"].azurerm_route_table.this
}

moved {
  from = azurerm_route.default[1]
  to   = module.tier["app"].azurerm_route.default[0]
}
