locals {
  prefix_lists = {
    offices     = { family = "IPv4", ranges = ["198.51.100.0/28", "198.51.100.64/28"] }
    partners-v6 = { family = "IPv6", ranges = ["2001:db8:40::/48"] }
  }
}

resource "aws_ec2_managed_prefix_list" "this" {
  for_each = local.prefix_lists

  name           = each.key
  address_family = each.value.family
  max_entries    = 10

  dynamic "entry" {
    for_each = each.value.ranges

    content {
      cidr = entry.value
    }
  }
}
