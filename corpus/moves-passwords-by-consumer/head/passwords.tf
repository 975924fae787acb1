resource "random_password" "billing" {
  length = 32
}

resource "random_password" "catalog" {
  length = 32
}

resource "random_password" "orders" {
  length = 32
}
