moved {
  from = aws_security_group.orders
  to   = module.orders.aws_security_group.this
}

moved {
  from = aws_dynamodb_table.orders
  to   = module.orders.aws_dynamodb_table.this
}

moved {
  from = aws_ecr_repository.orders
  to   = module.orders.aws_ecr_repository.this
}

moved {
  from = aws_cloudwatch_log_group.orders
  to   = module.orders.aws_cloudwatch_log_group.this
}
