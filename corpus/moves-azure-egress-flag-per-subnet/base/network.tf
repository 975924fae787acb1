resource "azurerm_resource_group" "main" {
  name     = "rg-platform"
  location = "westeurope"
}

resource "azurerm_virtual_network" "main" {
  name                = "vnet-platform"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  address_space       = ["10.8.0.0/16"]
}

resource "azurerm_nat_gateway" "egress" {
  name                = "ng-platform"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}
