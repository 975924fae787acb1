moved {
  from = aws_kms_key.primary
  to   = module.primary.aws_kms_key.this
}

moved {
  from = aws_kms_alias.primary
  to   = module.primary.aws_kms_alias.this
}

moved {
  from = aws_eip.primary
  to   = module.primary.aws_eip.this
}
