moved {
  from = aws_cloudwatch_log_group.worker
  to   = module.worker["invoice-render"].aws_cloudwatch_log_group.this
}

moved {
  from = aws_ecs_task_definition.worker
  to   = module.worker["invoice-render"].aws_ecs_task_definition.this
}

moved {
  from = aws_cloudwatch_log_metric_filter.worker
  to   = module.worker["invoice-render"].aws_cloudwatch_log_metric_filter.this
}

moved {
  from = aws_cloudwatch_log_group.worker2
  to   = module.worker["ledger-sync"].aws_cloudwatch_log_group.this
}

moved {
  from = aws_ecs_task_definition.worker2
  to   = module.worker["ledger-sync"].aws_ecs_task_definition.this
}

moved {
  from = aws_cloudwatch_log_metric_filter.worker2
  to   = module.worker["ledger-sync"].aws_cloudwatch_log_metric_filter.this
}
