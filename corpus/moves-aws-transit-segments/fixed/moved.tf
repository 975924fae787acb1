moved {
  from = aws_ec2_transit_gateway_route_table.segment[0]
  to   = aws_ec2_transit_gateway_route_table.segment["production"]
}

moved {
  from = aws_ec2_transit_gateway_route_table.segment[1]
  to   = aws_ec2_transit_gateway_route_table.segment["sandbox"]
}

moved {
  from = aws_ec2_transit_gateway_route.sandbox
  to   = aws_ec2_transit_gateway_route.isolation["production"]
}

moved {
  from = aws_ec2_transit_gateway_route.production
  to   = aws_ec2_transit_gateway_route.isolation["sandbox"]
}
