moved {
  from = aws_network_acl.tier[0]
  to   = module.tier["web"].aws_network_acl.this
}

moved {
  from = aws_network_acl.tier[1]
  to   = module.tier["data"].aws_network_acl.this
}

moved {
  from = aws_network_acl_rule.inside[0]
  to   = module.tier["web"].aws_network_acl_rule.ingress
}

moved {
  from = aws_network_acl_rule.inside[1]
  to   = module.tier["data"].aws_network_acl_rule.ingress
}

moved {
  from = aws_route_table.tier[0]
  to   = module.tier["web"].aws_route_table.this
}

moved {
  from = aws_route_table.tier[1]
  to   = module.tier["data"].aws_route_table.this
}

moved {
  from = aws_route_table_association.tier[0]
  to   = module.tier["web"].aws_route_table_association.this
}

moved {
  from = aws_route_table_association.tier[1]
  to   = module.tier["data"].aws_route_table_association.this
}

moved {
  from = aws_vpc_endpoint_route_table_association.s3[0]
  to   = module.tier["web"].aws_vpc_endpoint_route_table_association.this
}

moved {
  from = aws_vpc_endpoint_route_table_association.s3[1]
  to   = module.tier["data"].aws_vpc_endpoint_route_table_association.this
}
