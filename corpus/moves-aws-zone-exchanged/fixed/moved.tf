moved {
  from = aws_subnet.public[1]
  to   = module.egress.aws_subnet.public[0]
}

moved {
  from = aws_subnet.private[1]
  to   = module.egress.aws_subnet.private[0]
}

moved {
  from = aws_eip.egress[1]
  to   = module.egress.aws_eip.nat[0]
}

moved {
  from = aws_nat_gateway.egress[1]
  to   = module.egress.aws_nat_gateway.this[0]
}

moved {
  from = aws_route_table.private[1]
  to   = module.egress.aws_route_table.private[0]
}

moved {
  from = aws_route.egress[1]
  to   = module.egress.aws_route.nat[0]
}

moved {
  from = aws_route_table_association.private[1]
  to   = module.egress.aws_route_table_association.private[0]
}
