removed {
  from = aws_route53_zone.main
  lifecycle {
    destroy = false
  }
}
