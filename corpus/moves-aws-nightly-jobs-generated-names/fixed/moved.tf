moved {
  from = aws_iam_role.cleanup
  to   = module.job["purge"].aws_iam_role.this
}

moved {
  from = aws_iam_role.billing
  to   = module.job["invoice"].aws_iam_role.this
}

moved {
  from = aws_sns_topic.cleanup
  to   = module.job["purge"].aws_sns_topic.this
}

moved {
  from = aws_sns_topic.billing
  to   = module.job["invoice"].aws_sns_topic.this
}

moved {
  from = aws_cloudwatch_event_rule.cleanup
  to   = module.job["purge"].aws_cloudwatch_event_rule.this
}

moved {
  from = aws_cloudwatch_event_rule.billing
  to   = module.job["invoice"].aws_cloudwatch_event_rule.this
}

moved {
  from = aws_cloudwatch_event_target.cleanup
  to   = module.job["purge"].aws_cloudwatch_event_target.this
}

moved {
  from = aws_cloudwatch_event_target.billing
  to   = module.job["invoice"].aws_cloudwatch_event_target.this
}
