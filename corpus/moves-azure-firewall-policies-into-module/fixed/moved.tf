moved {
  from = azurerm_firewall_policy.main
  to   = module.firewall["hub"].azurerm_firewall_policy.this
}

moved {
  from = azurerm_firewall_policy_rule_collection_group.main_platform
  to   = module.firewall["hub"].azurerm_firewall_policy_rule_collection_group.this["platform"]
}

moved {
  from = azurerm_firewall_policy_rule_collection_group.main_workloads
  to   = module.firewall["hub"].azurerm_firewall_policy_rule_collection_group.this["workloads"]
}

moved {
  from = azurerm_firewall_policy.second
  to   = module.firewall["dmz"].azurerm_firewall_policy.this
}

moved {
  from = azurerm_firewall_policy_rule_collection_group.second_platform
  to   = module.firewall["dmz"].azurerm_firewall_policy_rule_collection_group.this["platform"]
}

moved {
  from = azurerm_firewall_policy_rule_collection_group.second_workloads
  to   = module.firewall["dmz"].azurerm_firewall_policy_rule_collection_group.this["workloads"]
}
