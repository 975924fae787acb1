resource "azurerm_resource_group" "main" {
  name     = "rg-ops-${var.environment}"
  location = "westeurope"
}
