resource "azurerm_managed_disk" "primary" {
  name                 = "disk-search-primary"
  resource_group_name  = azurerm_resource_group.this.name
  location             = azurerm_resource_group.this.location
  zone                 = "1"
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 512
}

resource "azurerm_managed_disk" "replica" {
  name                 = "disk-search-replica"
  resource_group_name  = azurerm_resource_group.this.name
  location             = azurerm_resource_group.this.location
  zone                 = "1"
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 512
}

import {
  to = azurerm_managed_disk.primary
  id = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-search-prod/providers/Microsoft.Compute/disks/disk-search-primary"
}

import {
  to = azurerm_managed_disk.replica
  id = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-search-prod/providers/Microsoft.Compute/disks/disk-search-replica"
}
