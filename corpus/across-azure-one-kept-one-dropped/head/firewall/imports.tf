import {
  to = azurerm_ip_group.office_sources
  id = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-hub-prod/providers/Microsoft.Network/ipGroups/ipg-offices"
}

import {
  to = azurerm_ip_group.vpn_sources
  id = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-hub-prod/providers/Microsoft.Network/ipGroups/ipg-vpn"
}

import {
  to = azurerm_public_ip_prefix.snat
  id = "/subscriptions/11111111-1111-4111-8111-111111111111/resourceGroups/rg-hub-prod/providers/Microsoft.Network/publicIPPrefixes/ippre-egress"
}
