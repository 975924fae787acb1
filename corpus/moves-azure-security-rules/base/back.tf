resource "azurerm_network_security_group" "back" {
  name                = "nsg-api"
  location            = "West Europe"
  resource_group_name = azurerm_resource_group.network.name
}

resource "azurerm_network_security_rule" "back_https" {
  name                        = "allow-https"
  resource_group_name         = azurerm_resource_group.network.name
  network_security_group_name = azurerm_network_security_group.back.name
  priority                    = 100
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefix       = "VirtualNetwork"
  destination_address_prefix  = "*"
}

resource "azurerm_route_table" "back" {
  name                = "rt-api"
  location            = "West Europe"
  resource_group_name = azurerm_resource_group.network.name
}

resource "azurerm_route" "back" {
  name                = "internet"
  resource_group_name = azurerm_resource_group.network.name
  route_table_name    = azurerm_route_table.back.name
  address_prefix      = "0.0.0.0/0"
  next_hop_type       = "Internet"
}
