moved {
  from = aws_security_group.web
  to   = aws_security_group.tier["web"]
}

moved {
  from = aws_security_group.api
  to   = aws_security_group.tier["api"]
}

moved {
  from = aws_security_group.db
  to   = aws_security_group.tier["db"]
}

moved {
  from = aws_security_group.batch
  to   = aws_security_group.tier["batch"]
}

moved {
  from = aws_vpc_security_group_ingress_rule.api_from_web
  to   = aws_vpc_security_group_ingress_rule.link["web-to-api"]
}

moved {
  from = aws_vpc_security_group_ingress_rule.db_from_api
  to   = aws_vpc_security_group_ingress_rule.link["api-to-db"]
}
