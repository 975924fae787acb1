resource "azurerm_resource_group" "main" {
  name     = "rg-platform-prod"
  location = "westeurope"
}
