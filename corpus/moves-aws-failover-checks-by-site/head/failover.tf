variable "sites" {
  type = map(object({ city = string }))
}

locals {
  hosts = { for code, site in var.sites : code => "${site.city}.${var.domain}" }
}

resource "aws_route53_health_check" "site" {
  for_each          = local.hosts
  fqdn              = each.value
  port              = 443
  type              = "HTTPS"
  resource_path     = "/healthz"
  failure_threshold = 2
  request_interval  = 30
  tags              = { Site = each.key }
}

resource "aws_cloudwatch_metric_alarm" "site_down" {
  for_each            = local.hosts
  alarm_name          = "${each.value}-down"
  alarm_description   = "Route 53 cannot reach ${each.value}"
  namespace           = "AWS/Route53"
  metric_name         = "HealthCheckStatus"
  statistic           = "Minimum"
  period              = 60
  evaluation_periods  = 2
  threshold           = 1
  comparison_operator = "LessThanThreshold"
  dimensions          = { HealthCheckId = aws_route53_health_check.site[each.key].id }
}
