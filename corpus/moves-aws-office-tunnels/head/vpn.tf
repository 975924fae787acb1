variable "sites" {
  type = map(string)
  default = {
    dublin = "198.51.100.20"
    porto  = "198.51.100.110"
  }
}

resource "aws_vpn_gateway" "offices" {
  vpc_id = aws_vpc.main.id
  tags   = { Name = "offices" }
}

module "site" {
  source   = "./modules/site"
  for_each = var.sites

  name           = each.key
  address        = each.value
  vpn_gateway_id = aws_vpn_gateway.offices.id
}
