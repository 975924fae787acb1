moved {
  from = aws_kms_key.orders
  to   = aws_kms_key.topic["events"]
}

moved {
  from = aws_kms_key.events
  to   = aws_kms_key.topic["orders"]
}

moved {
  from = aws_cloudwatch_log_group.orders
  to   = aws_cloudwatch_log_group.delivery["orders"]
}

moved {
  from = aws_cloudwatch_log_group.events
  to   = aws_cloudwatch_log_group.delivery["events"]
}
