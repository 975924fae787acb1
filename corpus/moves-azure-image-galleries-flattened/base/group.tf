resource "azurerm_resource_group" "this" {
  name     = "rg-images"
  location = "westeurope"
}
