variable "office_addresses" {
  type = list(string)
  default = [
    "198.51.100.10", # Leeds
    "198.51.100.20", # Dublin
  ]
}

resource "aws_vpn_gateway" "vgw" {
  vpc_id = aws_vpc.main.id
  tags   = { Name = "vgw" }
}

resource "aws_customer_gateway" "office" {
  count = length(var.office_addresses)

  bgp_asn    = 65010
  ip_address = var.office_addresses[count.index]
  type       = "ipsec.1"
  tags       = { Name = "office" }
}

resource "aws_vpn_connection" "office" {
  count = length(var.office_addresses)

  customer_gateway_id = aws_customer_gateway.office[count.index].id
  vpn_gateway_id      = aws_vpn_gateway.vgw.id
  type                = "ipsec.1"
  tags                = { Name = "office" }
}
