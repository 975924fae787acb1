moved {
  from = azurerm_user_assigned_identity.reader
  to   = azurerm_user_assigned_identity.ci["plan"]
}

moved {
  from = azurerm_role_assignment.reader
  to   = azurerm_role_assignment.ci["plan"]
}

moved {
  from = azurerm_user_assigned_identity.writer
  to   = azurerm_user_assigned_identity.ci["apply"]
}

moved {
  from = azurerm_role_assignment.writer
  to   = azurerm_role_assignment.ci["apply"]
}

moved {
  from = azurerm_federated_identity_credential.review
  to   = azurerm_federated_identity_credential.github["review"]
}

moved {
  from = azurerm_federated_identity_credential.production
  to   = azurerm_federated_identity_credential.github["production"]
}
