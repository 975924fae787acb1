resource "aws_vpc" "data" {
  cidr_block = "10.40.0.0/16"
}
