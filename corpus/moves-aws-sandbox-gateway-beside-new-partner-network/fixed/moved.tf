moved {
  from = aws_vpc.production
  to   = module.core.aws_vpc.this
}

moved {
  from = aws_internet_gateway.production
  to   = module.core.aws_internet_gateway.this
}

moved {
  from = aws_route_table.production
  to   = module.core.aws_route_table.this
}

moved {
  from = aws_route.production
  to   = module.core.aws_route.this
}
