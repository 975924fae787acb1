moved {
  from = aws_instance.broker[0]
  to   = aws_instance.broker["oak"]
}

moved {
  from = aws_instance.broker[1]
  to   = aws_instance.broker["ash"]
}

moved {
  from = aws_ebs_volume.log[0]
  to   = aws_ebs_volume.disk["oak-f"]
}

moved {
  from = aws_ebs_volume.log[1]
  to   = aws_ebs_volume.disk["ash-f"]
}

moved {
  from = aws_ebs_volume.index[0]
  to   = aws_ebs_volume.disk["oak-g"]
}

moved {
  from = aws_ebs_volume.index[1]
  to   = aws_ebs_volume.disk["ash-g"]
}

moved {
  from = aws_volume_attachment.log[0]
  to   = aws_volume_attachment.disk["oak-f"]
}

moved {
  from = aws_volume_attachment.log[1]
  to   = aws_volume_attachment.disk["ash-f"]
}

moved {
  from = aws_volume_attachment.index[0]
  to   = aws_volume_attachment.disk["oak-g"]
}

moved {
  from = aws_volume_attachment.index[1]
  to   = aws_volume_attachment.disk["ash-g"]
}
