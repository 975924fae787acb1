resource "azurerm_ip_group" "office_sources" {
  name                = "ipg-offices"
  resource_group_name = "rg-hub-prod"
  location            = "westeurope"
  cidrs               = ["198.51.100.0/25"]
}

resource "azurerm_ip_group" "vpn_sources" {
  name                = "ipg-vpn"
  resource_group_name = "rg-hub-prod"
  location            = "westeurope"
  cidrs               = ["10.90.0.0/20"]
}

resource "azurerm_public_ip_prefix" "snat" {
  name                = "ippre-egress"
  resource_group_name = "rg-hub-prod"
  location            = "westeurope"
  prefix_length       = 29
}
