import {
  to = azurerm_user_assigned_identity.deployer
  id = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-ci"
}
