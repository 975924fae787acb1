moved {
  from = aws_backup_vault.daily
  to   = module.backup["silver"].aws_backup_vault.this
}

moved {
  from = aws_backup_plan.daily
  to   = module.backup["silver"].aws_backup_plan.this
}

moved {
  from = aws_iam_role.backup
  to   = aws_iam_role.backup_service
}

moved {
  from = aws_iam_role_policy_attachment.backup
  to   = aws_iam_role_policy_attachment.backup_service["Backup"]
}

moved {
  from = aws_backup_vault.hourly[0]
  to   = module.backup["gold"].aws_backup_vault.this
}

moved {
  from = aws_backup_plan.hourly[0]
  to   = module.backup["gold"].aws_backup_plan.this
}
