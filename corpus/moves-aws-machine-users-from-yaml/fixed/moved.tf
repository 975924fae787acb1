moved {
  from = aws_iam_user.backup
  to   = aws_iam_user.machine["veeam"]
}

moved {
  from = aws_iam_access_key.backup
  to   = aws_iam_access_key.machine["veeam"]
}

moved {
  from = aws_iam_user_policy.backup
  to   = aws_iam_user_policy.machine["veeam"]
}

moved {
  from = aws_iam_user.mail
  to   = aws_iam_user.machine["postfix"]
}

moved {
  from = aws_iam_access_key.mail
  to   = aws_iam_access_key.machine["postfix"]
}

moved {
  from = aws_iam_user_policy.mail
  to   = aws_iam_user_policy.machine["postfix"]
}

moved {
  from = aws_iam_user_policy_attachment.backup_region
  to   = aws_iam_user_policy_attachment.region_boundary["veeam"]
}

moved {
  from = aws_iam_user_policy_attachment.mail_region
  to   = aws_iam_user_policy_attachment.region_boundary["postfix"]
}

moved {
  from = aws_iam_policy.deny_outside_eu
  to   = aws_iam_policy.region_boundary
}
