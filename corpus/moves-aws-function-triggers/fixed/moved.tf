moved {
  from = aws_lambda_function.job[0]
  to   = module.job["sweep"].aws_lambda_function.this[0]
}

moved {
  from = aws_lambda_function.job[1]
  to   = module.job["invoice"].aws_lambda_function.this[0]
}

moved {
  from = aws_cloudwatch_event_rule.job[0]
  to   = module.job["sweep"].aws_cloudwatch_event_rule.this
}

moved {
  from = aws_cloudwatch_event_rule.job[1]
  to   = module.job["invoice"].aws_cloudwatch_event_rule.this
}

moved {
  from = aws_cloudwatch_event_target.job[0]
  to   = module.job["sweep"].aws_cloudwatch_event_target.this
}

moved {
  from = aws_cloudwatch_event_target.job[1]
  to   = module.job["invoice"].aws_cloudwatch_event_target.this
}

moved {
  from = aws_lambda_permission.job[0]
  to   = module.job["sweep"].aws_lambda_permission.trigger["Schedule"]
}

moved {
  from = aws_lambda_permission.job[1]
  to   = module.job["invoice"].aws_lambda_permission.trigger["Schedule"]
}
