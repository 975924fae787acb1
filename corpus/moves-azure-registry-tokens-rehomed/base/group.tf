resource "azurerm_resource_group" "main" {
  name     = "rg-registries"
  location = "westeurope"
}
