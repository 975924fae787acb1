locals {
  spokes = { shop = 1, data = 2 }
}

resource "azurerm_route_table" "egress" {
  name                = "rt-forced"
  resource_group_name = "rg-net"
  location            = azurerm_resource_group.net.location
}

resource "azurerm_virtual_network" "spoke" {
  for_each            = local.spokes
  name                = "vnet-${each.key}"
  resource_group_name = azurerm_resource_group.net.name
  location            = "West Europe"
  address_space       = ["10.${each.value}.0.0/16", "10.10${each.value}.0.0/16"]
}

resource "azurerm_subnet" "spoke" {
  for_each             = local.spokes
  name                 = "main"
  resource_group_name  = "rg-net"
  virtual_network_name = azurerm_virtual_network.spoke[each.key].name
  address_prefixes     = ["10.${each.value}.0.0/23"]
}

resource "azurerm_subnet_route_table_association" "spoke" {
  for_each       = { for name, subnet in azurerm_subnet.spoke : name => subnet.id }
  subnet_id      = each.value
  route_table_id = azurerm_route_table.egress.id
}

resource "azurerm_private_dns_zone" "corp" {
  name                = "corp.example.com"
  resource_group_name = upper(azurerm_resource_group.net.name)
}

resource "azurerm_private_dns_a_record" "host" {
  for_each            = { db = "10.2.0.5", files = "10.1.0.9" }
  name                = each.key
  zone_name           = azurerm_private_dns_zone.corp.name
  resource_group_name = "rg-net"
  ttl                 = 60
  records             = [each.value]
}
