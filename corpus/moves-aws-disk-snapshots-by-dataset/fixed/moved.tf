moved {
  from = aws_ebs_volume.reference[0]
  to   = aws_ebs_volume.reference["tiles"]
}

moved {
  from = aws_ebs_snapshot.reference[0]
  to   = aws_ebs_snapshot.reference["tiles"]
}

moved {
  from = aws_ssm_parameter.snapshot[0]
  to   = aws_ssm_parameter.snapshot["tiles"]
}

moved {
  from = aws_ebs_volume.reference[1]
  to   = aws_ebs_volume.reference["geocodes"]
}

moved {
  from = aws_ebs_snapshot.reference[1]
  to   = aws_ebs_snapshot.reference["geocodes"]
}

moved {
  from = aws_ssm_parameter.snapshot[1]
  to   = aws_ssm_parameter.snapshot["geocodes"]
}

moved {
  from = aws_ebs_volume.reference[2]
  to   = aws_ebs_volume.reference["routes"]
}

moved {
  from = aws_ebs_snapshot.reference[2]
  to   = aws_ebs_snapshot.reference["routes"]
}

moved {
  from = aws_ssm_parameter.snapshot[2]
  to   = aws_ssm_parameter.snapshot["routes"]
}
