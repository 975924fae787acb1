import {
  to = aws_vpc.main
  id = "@@app:aws_vpc.main:id@@"
}

import {
  to = aws_subnet.private[0]
  id = "@@app:aws_subnet.private[0]:id@@"
}

import {
  to = aws_subnet.private[1]
  id = "@@app:aws_subnet.private[1]:id@@"
}

import {
  to = aws_route_table.private
  id = "@@app:aws_route_table.private:id@@"
}

import {
  to = aws_route_table_association.private[0]
  id = "@@app:aws_subnet.private[0]:id@@/@@app:aws_route_table.private:id@@"
}

import {
  to = aws_route_table_association.private[1]
  id = "@@app:aws_subnet.private[1]:id@@/@@app:aws_route_table.private:id@@"
}
