moved {
  from = azurerm_user_assigned_identity.deployer
  to   = azurerm_user_assigned_identity.workload["deployer"]
}

moved {
  from = azurerm_user_assigned_identity.scanner
  to   = azurerm_user_assigned_identity.workload["scanner"]
}

moved {
  from = azurerm_user_assigned_identity.dashboard
  to   = azurerm_user_assigned_identity.workload["dashboard"]
}

moved {
  from = azurerm_role_assignment.deployer
  to   = azurerm_role_assignment.grant["release"]
}

moved {
  from = azurerm_role_assignment.scanner
  to   = azurerm_role_assignment.grant["security"]
}
