resource "azurerm_resource_group" "edge" {
  name     = "rg-edge"
  location = "westeurope"
}
