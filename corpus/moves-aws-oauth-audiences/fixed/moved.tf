moved {
  from = aws_cognito_resource_server.orders
  to   = aws_cognito_resource_server.api["orders"]
}

moved {
  from = aws_cognito_resource_server.stock
  to   = aws_cognito_resource_server.api["inventory"]
}
