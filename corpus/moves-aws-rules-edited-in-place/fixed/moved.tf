moved {
  from = aws_network_acl_rule.r100
  to   = aws_network_acl_rule.tls["in"]
}

moved {
  from = aws_network_acl_rule.r100_out
  to   = aws_network_acl_rule.tls["out"]
}

moved {
  from = aws_vpc_security_group_ingress_rule.a
  to   = aws_vpc_security_group_ingress_rule.tls
}
