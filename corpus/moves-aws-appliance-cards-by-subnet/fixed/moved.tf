moved {
  from = aws_network_interface.card["eth0"]
  to   = aws_network_interface.card["management"]
}

moved {
  from = aws_eip.card["eth0"]
  to   = aws_eip.card["management"]
}

moved {
  from = aws_eip_association.card["eth0"]
  to   = aws_eip_association.card["management"]
}

moved {
  from = aws_network_interface.card["eth1"]
  to   = aws_network_interface.card["untrust"]
}

moved {
  from = aws_eip.card["eth1"]
  to   = aws_eip.card["untrust"]
}

moved {
  from = aws_eip_association.card["eth1"]
  to   = aws_eip_association.card["untrust"]
}
