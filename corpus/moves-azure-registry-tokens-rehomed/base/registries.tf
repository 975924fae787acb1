resource "azurerm_container_registry" "main" {
  name                = "acmerelease"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku                 = "Premium"
}

resource "azurerm_container_registry_scope_map" "main" {
  name                    = "ci-push"
  resource_group_name     = azurerm_resource_group.main.name
  container_registry_name = azurerm_container_registry.main.name
  actions                 = ["repositories/app/content/read", "repositories/app/content/write"]
}

resource "azurerm_container_registry_token" "main" {
  name                    = "ci-agent"
  resource_group_name     = azurerm_resource_group.main.name
  container_registry_name = azurerm_container_registry.main.name
  scope_map_id            = azurerm_container_registry_scope_map.main.id
}

resource "azurerm_container_registry" "secondary" {
  name                = "acmesandbox"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku                 = "Premium"
}

resource "azurerm_container_registry_scope_map" "secondary" {
  name                    = "ci-push"
  resource_group_name     = azurerm_resource_group.main.name
  container_registry_name = azurerm_container_registry.secondary.name
  actions                 = ["repositories/app/content/read", "repositories/app/content/write"]
}

resource "azurerm_container_registry_token" "secondary" {
  name                    = "ci-agent"
  resource_group_name     = azurerm_resource_group.main.name
  container_registry_name = azurerm_container_registry.secondary.name
  scope_map_id            = azurerm_container_registry_scope_map.secondary.id
}
