moved {
  from = random_password.login[0]
  to   = module.login["reporting"].random_password.this
}

moved {
  from = random_password.login[1]
  to   = module.login["admin"].random_password.this
}

moved {
  from = random_password.login[2]
  to   = module.login["migrator"].random_password.this
}

moved {
  from = aws_secretsmanager_secret.login[0]
  to   = module.login["reporting"].aws_secretsmanager_secret.this
}

moved {
  from = aws_secretsmanager_secret.login[1]
  to   = module.login["admin"].aws_secretsmanager_secret.this
}

moved {
  from = aws_secretsmanager_secret.login[2]
  to   = module.login["migrator"].aws_secretsmanager_secret.this
}

moved {
  from = aws_secretsmanager_secret_version.login[0]
  to   = module.login["reporting"].aws_secretsmanager_secret_version.this
}

moved {
  from = aws_secretsmanager_secret_version.login[1]
  to   = module.login["admin"].aws_secretsmanager_secret_version.this
}

moved {
  from = aws_secretsmanager_secret_version.login[2]
  to   = module.login["migrator"].aws_secretsmanager_secret_version.this
}
