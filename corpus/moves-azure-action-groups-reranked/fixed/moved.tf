moved {
  from = azurerm_monitor_action_group.oncall["primary"]
  to   = azurerm_monitor_action_group.oncall["tier2"]
}

moved {
  from = azurerm_monitor_action_group.oncall["secondary"]
  to   = azurerm_monitor_action_group.oncall["tier1"]
}
