resource "azurerm_resource_group" "this" {
  name     = "rg-workers"
  location = "westeurope"
}
