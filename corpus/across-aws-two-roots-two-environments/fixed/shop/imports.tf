import {
  to = aws_dynamodb_table.carts
  id = "carts-${var.env}"
}
