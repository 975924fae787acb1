variable "sites" {
  type = list(string)
}

resource "aws_route53_health_check" "site" {
  count             = length(var.sites)
  fqdn              = "${var.sites[count.index]}.${var.domain}"
  port              = 443
  type              = "HTTPS"
  resource_path     = "/ping"
  failure_threshold = 3
  request_interval  = 30
}

resource "aws_cloudwatch_metric_alarm" "site_down" {
  count               = length(var.sites)
  alarm_name          = "${var.sites[count.index]}.${var.domain}-down"
  namespace           = "AWS/Route53"
  metric_name         = "HealthCheckStatus"
  statistic           = "Minimum"
  period              = 60
  evaluation_periods  = 2
  threshold           = 1
  comparison_operator = "LessThanThreshold"
  dimensions          = { HealthCheckId = aws_route53_health_check.site[count.index].id }
}
