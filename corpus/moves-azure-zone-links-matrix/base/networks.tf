resource "azurerm_virtual_network" "this" {
  for_each = { hub = "10.0.0.0/16", spoke = "10.1.0.0/16" }

  name                = "vnet-${each.key}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  address_space       = [each.value]
}
