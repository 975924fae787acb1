moved {
  from = azurerm_servicebus_namespace.bus
  to   = module.messaging.azurerm_servicebus_namespace.this
}

moved {
  from = azurerm_servicebus_topic.topic[0]
  to   = module.messaging.module.topic["orders"].azurerm_servicebus_topic.this
}

moved {
  from = azurerm_servicebus_queue.retry[0]
  to   = module.messaging.module.topic["orders"].azurerm_servicebus_queue.retry
}

moved {
  from = azurerm_servicebus_topic_authorization_rule.consumer["0-audit"]
  to   = module.messaging.module.topic["orders"].azurerm_servicebus_topic_authorization_rule.client["audit"]
}

moved {
  from = azurerm_servicebus_topic_authorization_rule.consumer["0-billing"]
  to   = module.messaging.module.topic["orders"].azurerm_servicebus_topic_authorization_rule.client["billing"]
}

moved {
  from = azurerm_servicebus_topic.topic[1]
  to   = module.messaging.module.topic["refunds"].azurerm_servicebus_topic.this
}

moved {
  from = azurerm_servicebus_queue.retry[1]
  to   = module.messaging.module.topic["refunds"].azurerm_servicebus_queue.retry
}

moved {
  from = azurerm_servicebus_topic_authorization_rule.consumer["1-audit"]
  to   = module.messaging.module.topic["refunds"].azurerm_servicebus_topic_authorization_rule.client["audit"]
}

moved {
  from = azurerm_servicebus_topic_authorization_rule.consumer["1-billing"]
  to   = module.messaging.module.topic["refunds"].azurerm_servicebus_topic_authorization_rule.client["billing"]
}
