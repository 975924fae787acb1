moved {
  from = aws_dynamodb_table.limits
  to   = module.table["rate-limits"].aws_dynamodb_table.this
}

moved {
  from = aws_dynamodb_table_item.limits_default
  to   = module.table["rate-limits"].aws_dynamodb_table_item.seed["default"]
}

moved {
  from = aws_dynamodb_table_item.limits_enterprise
  to   = module.table["rate-limits"].aws_dynamodb_table_item.seed["enterprise"]
}

moved {
  from = aws_dynamodb_table.retention
  to   = module.table["retention-days"].aws_dynamodb_table.this
}

moved {
  from = aws_dynamodb_table_item.retention_default
  to   = module.table["retention-days"].aws_dynamodb_table_item.seed["default"]
}

moved {
  from = aws_dynamodb_table_item.retention_enterprise
  to   = module.table["retention-days"].aws_dynamodb_table_item.seed["enterprise"]
}

moved {
  from = aws_cloudwatch_log_group.log
  to   = aws_cloudwatch_log_group.changes
}

moved {
  from = aws_cloudwatch_log_stream.log
  to   = aws_cloudwatch_log_stream.seed
}
