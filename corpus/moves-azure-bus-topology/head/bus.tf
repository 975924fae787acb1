module "messaging" {
  source = "./modules/messaging"

  name                = "sb-acme-commerce"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location

  topics = {
    orders  = { audit = ["listen"], billing = ["listen"], fraud = ["listen"] }
    refunds = { audit = ["listen"], billing = ["listen", "send"] }
  }
}
