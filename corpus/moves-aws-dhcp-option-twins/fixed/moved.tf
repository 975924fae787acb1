moved {
  from = aws_vpc_dhcp_options.dns_1
  to   = module.office_dns.aws_vpc_dhcp_options.this
}

moved {
  from = aws_vpc_dhcp_options_association.dns_1
  to   = module.office_dns.aws_vpc_dhcp_options_association.this
}

moved {
  from = aws_vpc_dhcp_options.dns_2
  to   = module.lab_dns.aws_vpc_dhcp_options.this
}

moved {
  from = aws_vpc_dhcp_options_association.dns_2
  to   = module.lab_dns.aws_vpc_dhcp_options_association.this
}
