moved {
  from = aws_vpc.sandbox["poc"]
  to   = aws_vpc.sandbox["trials"]
}

moved {
  from = aws_subnet.sandbox["poc"]
  to   = aws_subnet.sandbox["trials"]
}

moved {
  from = aws_internet_gateway.sandbox["poc"]
  to   = aws_internet_gateway.sandbox["trials"]
}
