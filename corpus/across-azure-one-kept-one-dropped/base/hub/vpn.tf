resource "azurerm_ip_group" "vpn" {
  name                = "ipg-vpn"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
  cidrs               = ["10.90.0.0/20"]
}
