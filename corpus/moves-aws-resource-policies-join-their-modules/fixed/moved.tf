moved {
  from = module.access.aws_ecr_repository_policy.pull[0]
  to   = module.service["billing"].aws_ecr_repository_policy.this
}

moved {
  from = module.access.aws_secretsmanager_secret_policy.read["billing"]
  to   = module.service["billing"].aws_secretsmanager_secret_policy.config
}

moved {
  from = module.access.aws_ecr_repository_policy.pull[1]
  to   = module.service["ledger"].aws_ecr_repository_policy.this
}

moved {
  from = module.access.aws_secretsmanager_secret_policy.read["ledger"]
  to   = module.service["ledger"].aws_secretsmanager_secret_policy.config
}

moved {
  from = module.access.aws_ecr_repository_policy.pull[2]
  to   = module.service["search"].aws_ecr_repository_policy.this
}

moved {
  from = module.access.aws_secretsmanager_secret_policy.read["search"]
  to   = module.service["search"].aws_secretsmanager_secret_policy.config
}

moved {
  from = module.access.aws_sns_topic_policy.subscribe
  to   = aws_sns_topic_policy.releases
}
