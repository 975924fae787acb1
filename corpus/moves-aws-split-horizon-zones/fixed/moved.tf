moved {
  from = aws_route53_zone.a
  to   = module.public.aws_route53_zone.this
}

moved {
  from = aws_route53_zone.b
  to   = module.private.aws_route53_zone.this
}

moved {
  from = aws_route53_record.outside
  to   = module.public.aws_route53_record.this["api"]
}

moved {
  from = aws_route53_record.inside
  to   = module.private.aws_route53_record.this["api"]
}
