moved {
  from = aws_vpc.lab
  to   = module.network["lab"].aws_vpc.this
}

moved {
  from = aws_vpc.shop
  to   = module.network["shop"].aws_vpc.this
}

moved {
  from = aws_subnet.lab
  to   = module.network["lab"].aws_subnet.this
}

moved {
  from = aws_subnet.shop
  to   = module.network["shop"].aws_subnet.this
}
