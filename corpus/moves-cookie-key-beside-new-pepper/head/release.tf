resource "random_pet" "installation" {
  length = 2
}
