resource "azurerm_resource_group" "main" {
  name     = "rg-dns"
  location = "westeurope"
}
