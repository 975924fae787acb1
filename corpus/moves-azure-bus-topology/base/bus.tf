locals {
  topics    = ["orders", "refunds"]
  consumers = ["audit", "billing"]
  pairs     = setproduct(range(length(local.topics)), local.consumers)
}

resource "azurerm_servicebus_namespace" "bus" {
  name                = "sb-acme-commerce"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku                 = "Standard"
}

resource "azurerm_servicebus_topic" "topic" {
  count = length(local.topics)

  name         = local.topics[count.index]
  namespace_id = azurerm_servicebus_namespace.bus.id
}

resource "azurerm_servicebus_topic_authorization_rule" "consumer" {
  for_each = { for pair in local.pairs : "${pair[0]}-${pair[1]}" => pair }

  name     = each.value[1]
  topic_id = azurerm_servicebus_topic.topic[each.value[0]].id
  listen   = true
}

resource "azurerm_servicebus_queue" "retry" {
  count = length(local.topics)

  name               = "${local.topics[count.index]}-retry"
  namespace_id       = azurerm_servicebus_namespace.bus.id
  max_delivery_count = 5
}
