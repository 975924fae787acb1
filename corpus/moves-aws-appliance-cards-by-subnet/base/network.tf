resource "aws_vpc" "edge" {
  cidr_block = "10.8.0.0/16"
}

resource "aws_subnet" "zone" {
  for_each = { untrust = 0, management = 1, partner = 2, guest = 3 }

  vpc_id            = aws_vpc.edge.id
  cidr_block        = cidrsubnet(aws_vpc.edge.cidr_block, 8, each.value)
  availability_zone = "eu-west-1a"
}

resource "aws_internet_gateway" "edge" {
  vpc_id = aws_vpc.edge.id
}
