resource "azurerm_resource_group" "this" {
  name     = "rg-dns"
  location = "westeurope"
}
