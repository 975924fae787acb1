moved {
  from = aws_kms_key.a
  to   = module.key["messaging"].aws_kms_key.this[0]
}

moved {
  from = aws_kms_key.b
  to   = module.key["people"].aws_kms_key.this[0]
}

moved {
  from = aws_kms_key.c
  to   = module.key["logs"].aws_kms_key.this[0]
}

moved {
  from = aws_kms_alias.b
  to   = module.key["people"].aws_kms_alias.this["payroll"]
}
