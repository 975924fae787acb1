moved {
  from = aws_vpc.this["tools"]
  to   = module.ci.aws_vpc.this[0]
}

moved {
  from = aws_internet_gateway.this["tools"]
  to   = module.ci.aws_internet_gateway.this
}

moved {
  from = aws_route_table.this["tools"]
  to   = module.ci.aws_route_table.this
}

moved {
  from = aws_route.out["tools"]
  to   = module.ci.aws_route.out
}

moved {
  from = aws_security_group.hosts["tools"]
  to   = module.ci.aws_security_group.hosts
}

moved {
  from = aws_vpc_endpoint.s3["tools"]
  to   = module.ci.aws_vpc_endpoint.s3
}
