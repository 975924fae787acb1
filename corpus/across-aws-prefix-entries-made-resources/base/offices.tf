resource "aws_ec2_managed_prefix_list" "offices" {
  name           = "offices"
  address_family = "IPv4"
  max_entries    = 10

  entry {
    cidr        = "198.51.100.0/26"
    description = "dublin"
  }

  entry {
    cidr        = "198.51.100.64/26"
    description = "lisbon"
  }
}
