moved {
  from = aws_subnet.public[0]
  to   = aws_subnet.public["eu-west-1b"]
}

moved {
  from = aws_subnet.public[1]
  to   = aws_subnet.public["eu-west-1a"]
}

moved {
  from = aws_eip.nat[0]
  to   = aws_eip.nat["eu-west-1b"]
}

moved {
  from = aws_eip.nat[1]
  to   = aws_eip.nat["eu-west-1a"]
}

moved {
  from = aws_nat_gateway.this[0]
  to   = aws_nat_gateway.this["eu-west-1b"]
}

moved {
  from = aws_nat_gateway.this[1]
  to   = aws_nat_gateway.this["eu-west-1a"]
}
