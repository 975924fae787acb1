moved {
  from = module.waf.aws_wafv2_ip_set.allow[0]
  to   = aws_wafv2_ip_set.allowed["office"]
}

moved {
  from = module.waf.aws_wafv2_ip_set.allow[2]
  to   = aws_wafv2_ip_set.allowed["monitoring"]
}

moved {
  from = module.waf.aws_wafv2_regex_pattern_set.this
  to   = aws_wafv2_regex_pattern_set.admin_paths
}

moved {
  from = module.waf.aws_cloudwatch_log_group.this
  to   = aws_cloudwatch_log_group.waf
}
