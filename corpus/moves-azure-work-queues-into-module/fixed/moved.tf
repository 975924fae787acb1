moved {
  from = azurerm_servicebus_queue.billing
  to   = module.queue["invoices"].azurerm_servicebus_queue.this
}

moved {
  from = azurerm_servicebus_queue.media
  to   = module.queue["thumbnails"].azurerm_servicebus_queue.this
}

moved {
  from = azurerm_servicebus_queue_authorization_rule.billing[0]
  to   = module.queue["invoices"].azurerm_servicebus_queue_authorization_rule.access["producer"]
}

moved {
  from = azurerm_servicebus_queue_authorization_rule.billing[1]
  to   = module.queue["invoices"].azurerm_servicebus_queue_authorization_rule.access["consumer"]
}

moved {
  from = azurerm_servicebus_queue_authorization_rule.media[0]
  to   = module.queue["thumbnails"].azurerm_servicebus_queue_authorization_rule.access["producer"]
}

moved {
  from = azurerm_servicebus_queue_authorization_rule.media[1]
  to   = module.queue["thumbnails"].azurerm_servicebus_queue_authorization_rule.access["consumer"]
}
