resource "aws_cognito_user_pool" "partners" {
  name = "partners"
}
