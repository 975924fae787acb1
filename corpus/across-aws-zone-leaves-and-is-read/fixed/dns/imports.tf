import {
  to = aws_route53_zone.main
  id = "@@app:aws_route53_zone.main:id@@"
}
