resource "azurerm_ip_group" "offices" {
  name                = "ipg-offices"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
  cidrs               = ["198.51.100.0/25"]
}
