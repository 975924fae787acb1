variable "subscription" {
  default = "22222222-2222-4222-8222-222222222222"
}

provider "azurerm" {
  subscription_id = var.subscription
  features {}
}
