resource "aws_ec2_transit_gateway" "core" {
  description                     = "Core network"
  default_route_table_association = "disable"
  default_route_table_propagation = "disable"
}
