moved {
  from = aws_iam_role.role
  to   = aws_iam_role.this
}
