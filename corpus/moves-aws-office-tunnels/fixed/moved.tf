moved {
  from = aws_vpn_gateway.vgw
  to   = aws_vpn_gateway.offices
}

moved {
  from = aws_customer_gateway.office[1]
  to   = module.site["dublin"].aws_customer_gateway.this
}

moved {
  from = aws_vpn_connection.office[1]
  to   = module.site["dublin"].aws_vpn_connection.this
}
