resource "aws_vpc" "ci" {
  cidr_block = "10.40.0.0/16"
}

resource "aws_subnet" "runners" {
  vpc_id            = aws_vpc.ci.id
  cidr_block        = "10.40.1.0/24"
  availability_zone = "eu-west-1a"
}

data "aws_ami" "base" {
  most_recent = true
  owners      = ["amazon"]
}
