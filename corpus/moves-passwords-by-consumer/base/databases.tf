resource "terraform_data" "pg1" {
  input = { host = "pg1.internal", password = random_password.first.result }
}

resource "terraform_data" "pg2" {
  input = { host = "pg2.internal", password = random_password.second.result }
}

resource "terraform_data" "pg3" {
  input = { host = "pg3.internal", password = random_password.third.result }
}
