resource "aws_dynamodb_table" "settings" {
  name         = "shipping-carriers"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "carrier"

  attribute {
    name = "carrier"
    type = "S"
  }
}
