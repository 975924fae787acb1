resource "random_password" "db" {
  length = 28
}

resource "terraform_data" "tracker" {
  triggers_replace = "tracker.example.com"

  input = random_password.db.result
}
