moved {
  from = random_string.suffix[0]
  to   = module.workload["shop"].random_string.this
}

moved {
  from = random_string.suffix[1]
  to   = module.workload["crm"].random_string.this
}

moved {
  from = azurerm_resource_group.app[0]
  to   = module.workload["shop"].azurerm_resource_group.this
}

moved {
  from = azurerm_resource_group.app[1]
  to   = module.workload["crm"].azurerm_resource_group.this
}

moved {
  from = azurerm_user_assigned_identity.app[0]
  to   = module.workload["shop"].azurerm_user_assigned_identity.this
}

moved {
  from = azurerm_user_assigned_identity.app[1]
  to   = module.workload["crm"].azurerm_user_assigned_identity.this
}

moved {
  from = azurerm_storage_account.app[0]
  to   = module.workload["shop"].azurerm_storage_account.this
}

moved {
  from = azurerm_storage_account.app[1]
  to   = module.workload["crm"].azurerm_storage_account.this
}
