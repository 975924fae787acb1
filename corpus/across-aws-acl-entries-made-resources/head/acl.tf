resource "aws_network_acl" "data" {
  vpc_id = aws_vpc.data.id
}

locals {
  acl_rules = {
    postgres = { number = 100, egress = false, from = 5432, to = 5432 }
    redis    = { number = 110, egress = false, from = 6379, to = 6379 }
    replies  = { number = 100, egress = true, from = 1024, to = 65535 }
  }
}

resource "aws_network_acl_rule" "data" {
  for_each = local.acl_rules

  network_acl_id = aws_network_acl.data.id
  rule_number    = each.value.number
  egress         = each.value.egress
  rule_action    = "allow"
  protocol       = "tcp"
  cidr_block     = "10.30.0.0/16"
  from_port      = each.value.from
  to_port        = each.value.to
}
