resource "aws_vpc" "main" {
  cidr_block = "10.8.0.0/16"
}
