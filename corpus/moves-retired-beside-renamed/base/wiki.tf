resource "random_password" "wiki" {
  length = 28
}

resource "terraform_data" "wiki" {
  triggers_replace = "wiki.example.com"

  input = random_password.wiki.result
}
