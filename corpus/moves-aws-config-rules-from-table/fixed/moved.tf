moved {
  from = aws_config_config_rule.versioning
  to   = aws_config_config_rule.managed["bucket-versioning"]
}

moved {
  from = aws_config_config_rule.ebs
  to   = aws_config_config_rule.managed["volumes-encrypted"]
}

moved {
  from = aws_config_config_rule.ssh
  to   = aws_config_config_rule.managed["no-open-ssh"]
}

moved {
  from = aws_cloudwatch_log_group.report[0]
  to   = aws_cloudwatch_log_group.report["storage"]
}

moved {
  from = aws_cloudwatch_log_group.report[1]
  to   = aws_cloudwatch_log_group.report["audit"]
}

moved {
  from = aws_cloudwatch_log_group.report[2]
  to   = aws_cloudwatch_log_group.report["network"]
}
