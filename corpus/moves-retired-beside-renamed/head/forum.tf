resource "random_password" "forum" {
  length = 28
}

resource "terraform_data" "forum" {
  triggers_replace = "forum.example.com"

  input = random_password.forum.result
}
