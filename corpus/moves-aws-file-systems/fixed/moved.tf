moved {
  from = aws_efs_file_system.first
  to   = module.share["uploads"].aws_efs_file_system.this
}

moved {
  from = aws_efs_file_system.second
  to   = module.share["reports"].aws_efs_file_system.this
}

moved {
  from = aws_efs_access_point.first
  to   = module.share["uploads"].aws_efs_access_point.this
}

moved {
  from = aws_efs_access_point.second
  to   = module.share["reports"].aws_efs_access_point.this
}

moved {
  from = aws_efs_mount_target.first["a"]
  to   = module.share["uploads"].aws_efs_mount_target.this[1]
}

moved {
  from = aws_efs_mount_target.first["b"]
  to   = module.share["uploads"].aws_efs_mount_target.this[0]
}

moved {
  from = aws_efs_mount_target.second["a"]
  to   = module.share["reports"].aws_efs_mount_target.this[1]
}

moved {
  from = aws_efs_mount_target.second["b"]
  to   = module.share["reports"].aws_efs_mount_target.this[0]
}
