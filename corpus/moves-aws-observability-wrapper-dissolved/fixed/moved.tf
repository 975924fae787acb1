moved {
  from = module.observability.aws_cloudwatch_log_group.this[0]
  to   = aws_cloudwatch_log_group.service["search"]
}

moved {
  from = module.observability.aws_cloudwatch_log_group.this[1]
  to   = aws_cloudwatch_log_group.service["cart"]
}

moved {
  from = module.observability.aws_cloudwatch_log_metric_filter.this[0]
  to   = aws_cloudwatch_log_metric_filter.errors["search"]
}

moved {
  from = module.observability.aws_cloudwatch_log_metric_filter.this[1]
  to   = aws_cloudwatch_log_metric_filter.errors["cart"]
}

moved {
  from = module.observability.aws_resourcegroups_group.this[0]
  to   = aws_resourcegroups_group.service["search"]
}

moved {
  from = module.observability.aws_resourcegroups_group.this[1]
  to   = aws_resourcegroups_group.service["cart"]
}
