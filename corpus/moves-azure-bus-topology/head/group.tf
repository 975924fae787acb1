resource "azurerm_resource_group" "main" {
  name     = "rg-messaging"
  location = "westeurope"
}
