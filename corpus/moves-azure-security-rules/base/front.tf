resource "azurerm_network_security_group" "front" {
  name                = "nsg-web"
  location            = "West Europe"
  resource_group_name = azurerm_resource_group.network.name
}

resource "azurerm_network_security_rule" "front_https" {
  name                        = "allow-https"
  resource_group_name         = azurerm_resource_group.network.name
  network_security_group_name = azurerm_network_security_group.front.name
  priority                    = 100
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefix       = "VirtualNetwork"
  destination_address_prefix  = "*"
}

resource "azurerm_network_security_rule" "front_admin" {
  name                        = "allow-rdp"
  resource_group_name         = azurerm_resource_group.network.name
  network_security_group_name = azurerm_network_security_group.front.name
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "3389"
  source_address_prefix       = "VirtualNetwork"
  destination_address_prefix  = "*"
}

resource "azurerm_route_table" "front" {
  name                = "rt-web"
  location            = "West Europe"
  resource_group_name = azurerm_resource_group.network.name
}

resource "azurerm_route" "front" {
  name                = "internet"
  resource_group_name = azurerm_resource_group.network.name
  route_table_name    = azurerm_route_table.front.name
  address_prefix      = "0.0.0.0/0"
  next_hop_type       = "Internet"
}
