moved {
  from = aws_security_group.db
  to   = aws_security_group.tier["db"]
}

moved {
  from = aws_security_group.monolith
  to   = aws_security_group.tier["monolith"]
}

moved {
  from = aws_security_group.api
  to   = aws_security_group.tier["api"]
}

moved {
  from = aws_security_group.reporting
  to   = aws_security_group.tier["reporting"]
}

moved {
  from = aws_security_group_rule.db_bi
  to   = aws_security_group_rule.db["analytics"]
}
