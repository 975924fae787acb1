moved {
  from = module.standby.azurerm_resource_group.this
  to   = module.site["active"].azurerm_resource_group.this
}

moved {
  from = module.standby.azurerm_route_table.this
  to   = module.site["active"].azurerm_route_table.this
}

moved {
  from = module.standby.azurerm_route.default
  to   = module.site["active"].azurerm_route.default
}

moved {
  from = module.standby.azurerm_managed_disk.data
  to   = module.site["active"].azurerm_managed_disk.data
}
