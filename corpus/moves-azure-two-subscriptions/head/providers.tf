provider "azurerm" {
  alias           = "workloads"
  subscription_id = "11111111-1111-4111-8111-111111111111"

  features {}
}

provider "azurerm" {
  alias           = "connectivity"
  subscription_id = "22222222-2222-4222-8222-222222222222"

  features {}
}
