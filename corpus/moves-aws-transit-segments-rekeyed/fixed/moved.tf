moved {
  from = aws_vpc.segment["blue"]
  to   = aws_vpc.segment["payments"]
}

moved {
  from = aws_vpc.segment["green"]
  to   = aws_vpc.segment["analytics"]
}

moved {
  from = aws_subnet.transit["blue"]
  to   = aws_subnet.transit["payments"]
}

moved {
  from = aws_subnet.transit["green"]
  to   = aws_subnet.transit["analytics"]
}

moved {
  from = aws_ec2_transit_gateway_vpc_attachment.segment["blue"]
  to   = aws_ec2_transit_gateway_vpc_attachment.segment["payments"]
}

moved {
  from = aws_ec2_transit_gateway_vpc_attachment.segment["green"]
  to   = aws_ec2_transit_gateway_vpc_attachment.segment["analytics"]
}

moved {
  from = aws_ec2_transit_gateway_route_table.segment["blue"]
  to   = aws_ec2_transit_gateway_route_table.segment["payments"]
}

moved {
  from = aws_ec2_transit_gateway_route_table.segment["green"]
  to   = aws_ec2_transit_gateway_route_table.segment["analytics"]
}

moved {
  from = aws_ec2_transit_gateway_route.isolate["blue"]
  to   = aws_ec2_transit_gateway_route.isolate["payments"]
}

moved {
  from = aws_ec2_transit_gateway_route.isolate["green"]
  to   = aws_ec2_transit_gateway_route.isolate["analytics"]
}
