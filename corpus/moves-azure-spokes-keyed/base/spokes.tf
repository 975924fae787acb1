locals {
  spokes = ["shop", "data"]
}

resource "azurerm_route_table" "forced" {
  name                = "rt-forced"
  resource_group_name = "rg-net"
  location            = azurerm_resource_group.net.location
}

resource "azurerm_virtual_network" "spoke" {
  count               = 2
  name                = "vnet-${local.spokes[count.index]}"
  resource_group_name = azurerm_resource_group.net.name
  location            = "westeurope"
  address_space       = ["10.${count.index + 1}.0.0/16"]
}

resource "azurerm_subnet" "spoke" {
  count                = 2
  name                 = "main"
  resource_group_name  = "rg-net"
  virtual_network_name = azurerm_virtual_network.spoke[count.index].name
  address_prefixes     = ["10.${count.index + 1}.0.0/24"]
}

resource "azurerm_subnet_route_table_association" "spoke" {
  count          = 2
  subnet_id      = azurerm_subnet.spoke[count.index].id
  route_table_id = azurerm_route_table.forced.id
}

resource "azurerm_private_dns_zone" "zone" {
  name                = "corp.example.com"
  resource_group_name = azurerm_resource_group.net.name
}

resource "azurerm_private_dns_a_record" "db" {
  name                = "db"
  zone_name           = azurerm_private_dns_zone.zone.name
  resource_group_name = "rg-net"
  ttl                 = 300
  records             = ["10.2.0.4"]
}

resource "azurerm_private_dns_a_record" "old" {
  name                = "ftp"
  zone_name           = azurerm_private_dns_zone.zone.name
  resource_group_name = "rg-net"
  ttl                 = 300
  records             = ["10.1.0.9"]
}
