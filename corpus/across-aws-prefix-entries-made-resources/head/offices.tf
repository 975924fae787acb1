resource "aws_ec2_managed_prefix_list" "offices" {
  name           = "offices"
  address_family = "IPv4"
  max_entries    = 10
}

resource "aws_ec2_managed_prefix_list_entry" "office" {
  for_each = {
    dublin = "198.51.100.0/26"
    lisbon = "198.51.100.64/26"
    oslo   = "203.0.113.0/27"
  }

  prefix_list_id = aws_ec2_managed_prefix_list.offices.id
  cidr           = each.value
  description    = each.key
}
