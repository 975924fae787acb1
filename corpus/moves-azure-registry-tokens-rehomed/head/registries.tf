module "registry" {
  source   = "./modules/registry"
  for_each = { primary = "release", secondary = "previews" }

  name                = "acme${each.value}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  tokens              = { ci = ["read", "write"] }
}
