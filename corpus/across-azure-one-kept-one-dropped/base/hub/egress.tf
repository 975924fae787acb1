resource "azurerm_public_ip_prefix" "egress" {
  name                = "ippre-egress"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
  prefix_length       = 29
}
