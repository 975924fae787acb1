locals {
  zones = { objects = "blob", messages = "queue" }
  links = {
    for pair in setproduct(keys(azurerm_virtual_network.this), keys(local.zones)) :
    join("/", pair) => { network = pair[0], zone = pair[1] }
  }
}

resource "azurerm_private_dns_zone" "storage" {
  for_each = local.zones

  name                = "privatelink.${each.value}.core.windows.net"
  resource_group_name = azurerm_resource_group.main.name
  tags                = { owner = "network" }
}

resource "azurerm_private_dns_txt_record" "probe" {
  for_each = azurerm_private_dns_zone.storage

  name                = "probe"
  resource_group_name = azurerm_resource_group.main.name
  zone_name           = each.value.name
  ttl                 = 60

  record {
    value = "private"
  }
}

resource "azurerm_private_dns_zone_virtual_network_link" "storage" {
  for_each = local.links

  name                  = each.value.network
  resource_group_name   = azurerm_resource_group.main.name
  private_dns_zone_name = azurerm_private_dns_zone.storage[each.value.zone].name
  virtual_network_id    = azurerm_virtual_network.this[each.value.network].id
  tags                  = { owner = "network" }
}
