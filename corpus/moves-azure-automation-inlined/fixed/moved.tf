moved {
  from = module.ops.azurerm_automation_account.this
  to   = azurerm_automation_account.ops
}

moved {
  from = module.ops.azurerm_automation_schedule.start
  to   = azurerm_automation_schedule.power["on"]
}

moved {
  from = module.ops.azurerm_automation_schedule.stop
  to   = azurerm_automation_schedule.power["off"]
}

moved {
  from = module.ops.azurerm_automation_variable_string.setting[0]
  to   = azurerm_automation_variable_string.setting["TargetGroup"]
}

moved {
  from = module.ops.azurerm_automation_variable_string.setting[1]
  to   = azurerm_automation_variable_string.setting["NotifyChannel"]
}

moved {
  from = module.ops.azurerm_automation_variable_bool.dry_run
  to   = azurerm_automation_variable_bool.flag["DryRun"]
}

moved {
  from = module.ops.azurerm_automation_variable_string.setting[2]
  to   = azurerm_automation_variable_string.setting["ChangeTicketQueue"]
}
