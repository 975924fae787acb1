resource "aws_vpc" "edge" {
  cidr_block = "10.1.0.0/16"
}

resource "aws_vpc" "payments" {
  cidr_block = "10.2.0.0/16"
}

resource "aws_subnet" "cards" {
  vpc_id     = aws_vpc.payments.id
  cidr_block = "10.2.8.0/24"
}
