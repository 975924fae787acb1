resource "random_password" "tracker" {
  length = 28
}

resource "terraform_data" "tracker" {
  triggers_replace = "tracker.example.com"

  input = random_password.tracker.result
}
