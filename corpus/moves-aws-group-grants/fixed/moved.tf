moved {
  from = aws_iam_user.bot[0]
  to   = aws_iam_user.bot["scan-bot"]
}

moved {
  from = aws_iam_user.bot[2]
  to   = aws_iam_user.bot["backup-bot"]
}

moved {
  from = aws_iam_user_group_membership.bot[0]
  to   = aws_iam_user_group_membership.bot["scan-bot"]
}

moved {
  from = aws_iam_user_group_membership.bot[2]
  to   = aws_iam_user_group_membership.bot["backup-bot"]
}

moved {
  from = aws_iam_group_policy_attachment.grant["0"]
  to   = aws_iam_group_policy_attachment.grant["robots/write-artifacts"]
}

moved {
  from = aws_iam_group_policy_attachment.grant["1"]
  to   = aws_iam_group_policy_attachment.grant["robots/read-artifacts"]
}
