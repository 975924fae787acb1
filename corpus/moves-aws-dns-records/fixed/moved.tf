moved {
  from = aws_route53_zone.main
  to   = aws_route53_zone.public
}

moved {
  from = aws_route53_record.apex
  to   = aws_route53_record.simple["example.com A"]
}

moved {
  from = aws_route53_record.spf
  to   = aws_route53_record.simple["example.com TXT"]
}

moved {
  from = aws_route53_record.api[0]
  to   = aws_route53_record.weighted["stable"]
}

moved {
  from = aws_route53_record.api[1]
  to   = aws_route53_record.weighted["canary"]
}
