moved {
  from = aws_subnet.private[0]
  to   = aws_subnet.private["b"]
}

moved {
  from = aws_subnet.private[1]
  to   = aws_subnet.private["c"]
}

moved {
  from = aws_subnet.private[2]
  to   = aws_subnet.private["a"]
}

moved {
  from = aws_route_table.private[0]
  to   = aws_route_table.private["b"]
}

moved {
  from = aws_route_table.private[1]
  to   = aws_route_table.private["c"]
}

moved {
  from = aws_route_table.private[2]
  to   = aws_route_table.private["a"]
}

moved {
  from = aws_route_table_association.private[0]
  to   = aws_route_table_association.private["b"]
}

moved {
  from = aws_route_table_association.private[1]
  to   = aws_route_table_association.private["c"]
}

moved {
  from = aws_route_table_association.private[2]
  to   = aws_route_table_association.private["a"]
}
