moved {
  from = aws_route53_health_check.storefront
  to   = module.probe["shop"].aws_route53_health_check.this
}

moved {
  from = aws_route53_health_check.backend
  to   = module.probe["api"].aws_route53_health_check.this
}
