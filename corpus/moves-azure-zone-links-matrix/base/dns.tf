resource "azurerm_private_dns_zone" "blob" {
  name                = "privatelink.blob.core.windows.net"
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_private_dns_txt_record" "blob_probe" {
  name                = "probe"
  resource_group_name = azurerm_resource_group.main.name
  zone_name           = azurerm_private_dns_zone.blob.name
  ttl                 = 3600

  record {
    value = "private"
  }
}

resource "azurerm_private_dns_zone_virtual_network_link" "blob_hub" {
  name                  = "hub"
  resource_group_name   = azurerm_resource_group.main.name
  private_dns_zone_name = azurerm_private_dns_zone.blob.name
  virtual_network_id    = azurerm_virtual_network.this["hub"].id
}

resource "azurerm_private_dns_zone_virtual_network_link" "blob_spoke" {
  name                  = "spoke"
  resource_group_name   = azurerm_resource_group.main.name
  private_dns_zone_name = azurerm_private_dns_zone.blob.name
  virtual_network_id    = azurerm_virtual_network.this["spoke"].id
}

resource "azurerm_private_dns_zone" "file" {
  name                = "privatelink.file.core.windows.net"
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_private_dns_txt_record" "file_probe" {
  name                = "probe"
  resource_group_name = azurerm_resource_group.main.name
  zone_name           = azurerm_private_dns_zone.file.name
  ttl                 = 3600

  record {
    value = "private"
  }
}

resource "azurerm_private_dns_zone_virtual_network_link" "file_hub" {
  name                  = "hub"
  resource_group_name   = azurerm_resource_group.main.name
  private_dns_zone_name = azurerm_private_dns_zone.file.name
  virtual_network_id    = azurerm_virtual_network.this["hub"].id
}

resource "azurerm_private_dns_zone_virtual_network_link" "file_spoke" {
  name                  = "spoke"
  resource_group_name   = azurerm_resource_group.main.name
  private_dns_zone_name = azurerm_private_dns_zone.file.name
  virtual_network_id    = azurerm_virtual_network.this["spoke"].id
}
