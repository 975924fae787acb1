resource "terraform_data" "pg1" {
  input = { host = "pg1.internal", password = random_password.orders.result }
}

resource "terraform_data" "pg2" {
  input = { host = "pg2.internal", password = random_password.billing.result }
}

resource "terraform_data" "pg3" {
  input = { host = "pg3.internal", password = random_password.catalog.result }
}
