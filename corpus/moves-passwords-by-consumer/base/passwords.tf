resource "random_password" "first" {
  length = 32
}

resource "random_password" "second" {
  length = 32
}

resource "random_password" "third" {
  length = 32
}
