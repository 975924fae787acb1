moved {
  from = azurerm_container_registry.main
  to   = module.registry["primary"].azurerm_container_registry.this
}

moved {
  from = azurerm_container_registry_scope_map.main
  to   = module.registry["primary"].azurerm_container_registry_scope_map.this["ci"]
}

moved {
  from = azurerm_container_registry_token.main
  to   = module.registry["primary"].azurerm_container_registry_token.this["ci"]
}
