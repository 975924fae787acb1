moved {
  from = aws_iam_role.frontend
  to   = aws_iam_role.node["web"]
}

moved {
  from = aws_iam_role.backend
  to   = aws_iam_role.node["worker"]
}

moved {
  from = aws_iam_instance_profile.frontend
  to   = aws_iam_instance_profile.node["web"]
}

moved {
  from = aws_iam_instance_profile.backend
  to   = aws_iam_instance_profile.node["worker"]
}
