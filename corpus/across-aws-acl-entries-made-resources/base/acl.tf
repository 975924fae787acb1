resource "aws_network_acl" "data" {
  vpc_id = aws_vpc.data.id

  ingress {
    rule_no    = 100
    action     = "allow"
    protocol   = "tcp"
    cidr_block = "10.30.0.0/16"
    from_port  = 5432
    to_port    = 5432
  }

  egress {
    rule_no    = 100
    action     = "allow"
    protocol   = "tcp"
    cidr_block = "10.30.0.0/16"
    from_port  = 1024
    to_port    = 65535
  }
}
