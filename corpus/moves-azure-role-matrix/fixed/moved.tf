moved {
  from = azurerm_user_assigned_identity.etl
  to   = azurerm_user_assigned_identity.this["loader"]
}

moved {
  from = azurerm_user_assigned_identity.bi
  to   = azurerm_user_assigned_identity.this["reporter"]
}

moved {
  from = azurerm_storage_account.bronze
  to   = azurerm_storage_account.this["raw"]
}

moved {
  from = azurerm_storage_account.gold
  to   = azurerm_storage_account.this["clean"]
}

moved {
  from = azurerm_role_assignment.one
  to   = azurerm_role_assignment.this["loader/Storage Blob Data Reader/raw"]
}

moved {
  from = azurerm_role_assignment.two
  to   = azurerm_role_assignment.this["loader/Storage Blob Data Reader/clean"]
}

moved {
  from = azurerm_role_assignment.three
  to   = azurerm_role_assignment.this["reporter/Storage Blob Data Reader/clean"]
}
