removed {
  from = aws_vpc.main
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_subnet.private
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_route_table.private
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_route_table_association.private
  lifecycle {
    destroy = false
  }
}
