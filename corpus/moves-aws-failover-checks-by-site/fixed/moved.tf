moved {
  from = aws_route53_health_check.site[0]
  to   = aws_route53_health_check.site["dub"]
}

moved {
  from = aws_route53_health_check.site[1]
  to   = aws_route53_health_check.site["ams"]
}

moved {
  from = aws_route53_health_check.site[2]
  to   = aws_route53_health_check.site["mad"]
}

moved {
  from = aws_cloudwatch_metric_alarm.site_down[0]
  to   = aws_cloudwatch_metric_alarm.site_down["dub"]
}

moved {
  from = aws_cloudwatch_metric_alarm.site_down[1]
  to   = aws_cloudwatch_metric_alarm.site_down["ams"]
}

moved {
  from = aws_cloudwatch_metric_alarm.site_down[2]
  to   = aws_cloudwatch_metric_alarm.site_down["mad"]
}
