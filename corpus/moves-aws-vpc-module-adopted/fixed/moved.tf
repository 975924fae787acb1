moved {
  from = aws_vpc.main
  to   = module.vpc.aws_vpc.this[0]
}

moved {
  from = aws_internet_gateway.gw
  to   = module.vpc.aws_internet_gateway.this[0]
}

moved {
  from = aws_subnet.public_a
  to   = module.vpc.aws_subnet.public[1]
}

moved {
  from = aws_subnet.public_b
  to   = module.vpc.aws_subnet.public[0]
}

moved {
  from = aws_subnet.private_a
  to   = module.vpc.aws_subnet.private[1]
}

moved {
  from = aws_subnet.private_b
  to   = module.vpc.aws_subnet.private[0]
}

moved {
  from = aws_eip.nat_a
  to   = module.vpc.aws_eip.nat[1]
}

moved {
  from = aws_eip.nat_b
  to   = module.vpc.aws_eip.nat[0]
}

moved {
  from = aws_nat_gateway.a
  to   = module.vpc.aws_nat_gateway.this[1]
}

moved {
  from = aws_nat_gateway.b
  to   = module.vpc.aws_nat_gateway.this[0]
}

moved {
  from = aws_route_table.dmz
  to   = module.vpc.aws_route_table.public[0]
}

moved {
  from = aws_route_table.private_a
  to   = module.vpc.aws_route_table.private[1]
}

moved {
  from = aws_route_table.private_b
  to   = module.vpc.aws_route_table.private[0]
}

moved {
  from = aws_route.internet
  to   = module.vpc.aws_route.public[0]
}

moved {
  from = aws_route.nat_a
  to   = module.vpc.aws_route.private[1]
}

moved {
  from = aws_route.nat_b
  to   = module.vpc.aws_route.private[0]
}

moved {
  from = aws_route_table_association.public_a
  to   = module.vpc.aws_route_table_association.public[1]
}

moved {
  from = aws_route_table_association.public_b
  to   = module.vpc.aws_route_table_association.public[0]
}

moved {
  from = aws_route_table_association.private_a
  to   = module.vpc.aws_route_table_association.private[1]
}

moved {
  from = aws_route_table_association.private_b
  to   = module.vpc.aws_route_table_association.private[0]
}
