moved {
  from = aws_efs_file_system.media
  to   = aws_efs_file_system.share["media"]
}

moved {
  from = aws_efs_file_system.home
  to   = aws_efs_file_system.share["home"]
}

moved {
  from = aws_efs_access_point.media
  to   = aws_efs_access_point.share["media"]
}

moved {
  from = aws_efs_access_point.home
  to   = aws_efs_access_point.share["home"]
}

moved {
  from = aws_ssm_parameter.media
  to   = aws_ssm_parameter.share["media"]
}

moved {
  from = aws_ssm_parameter.home
  to   = aws_ssm_parameter.share["home"]
}
