moved {
  from = aws_iam_role.monthly
  to   = module.reader["statements"].aws_iam_role.this
}

moved {
  from = aws_kms_grant.monthly
  to   = module.reader["statements"].aws_kms_grant.this
}

moved {
  from = aws_iam_role.nightly
  to   = module.reader["reconciler"].aws_iam_role.this
}

moved {
  from = aws_kms_grant.nightly
  to   = module.reader["reconciler"].aws_kms_grant.this
}
