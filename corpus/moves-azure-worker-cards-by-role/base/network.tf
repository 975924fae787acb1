resource "azurerm_virtual_network" "this" {
  name                = "vnet-workers"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "this" {
  name                 = "workers"
  resource_group_name  = azurerm_resource_group.this.name
  virtual_network_name = azurerm_virtual_network.this.name
  address_prefixes     = ["10.0.1.0/24"]
}

resource "azurerm_application_security_group" "workers" {
  name                = "asg-workers"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
}

resource "azurerm_network_security_group" "workers" {
  name                = "nsg-workers"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
}
