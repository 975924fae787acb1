# Taken before the old ledger host and its disk were deleted.
resource "azurerm_snapshot" "ledger_final" {
  name                = "snap-ledger-final"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
  create_option       = "Copy"
  source_uri          = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-ledger-prod/providers/Microsoft.Compute/disks/disk-ledger-old"
}

resource "azurerm_proximity_placement_group" "ledger" {
  name                = "ppg-ledger"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
}
