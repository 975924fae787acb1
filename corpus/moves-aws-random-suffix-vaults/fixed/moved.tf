moved {
  from = random_id.psp
  to   = module.payments.random_id.suffix
}

moved {
  from = aws_secretsmanager_secret.psp
  to   = module.payments.aws_secretsmanager_secret.this
}

moved {
  from = random_id.smtp
  to   = module.mail.random_id.suffix
}

moved {
  from = aws_secretsmanager_secret.smtp
  to   = module.mail.aws_secretsmanager_secret.this
}
