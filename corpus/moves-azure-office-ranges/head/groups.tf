resource "azurerm_resource_group" "main" {
  name     = "rg-firewall"
  location = "westeurope"
}

resource "azurerm_ip_group" "this" {
  for_each = toset(["admin", "staff"])

  name                = "ipg-${each.key}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location

  lifecycle {
    ignore_changes = [cidrs]
  }
}
