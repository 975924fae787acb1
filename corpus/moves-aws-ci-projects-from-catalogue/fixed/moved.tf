moved {
  from = aws_ecr_repository.frontend
  to   = module.build["portal"].aws_ecr_repository.images
}

moved {
  from = aws_iam_role.frontend
  to   = module.build["portal"].aws_iam_role.builder
}

moved {
  from = aws_iam_role_policy.frontend
  to   = module.build["portal"].aws_iam_role_policy.push
}

moved {
  from = aws_iam_role_policy_attachment.frontend
  to   = module.build["portal"].aws_iam_role_policy_attachment.logs
}

moved {
  from = aws_ecr_repository.backend
  to   = module.build["booking"].aws_ecr_repository.images
}

moved {
  from = aws_iam_role.backend
  to   = module.build["booking"].aws_iam_role.builder
}

moved {
  from = aws_iam_role_policy.backend
  to   = module.build["booking"].aws_iam_role_policy.push
}

moved {
  from = aws_iam_role_policy_attachment.backend
  to   = module.build["booking"].aws_iam_role_policy_attachment.logs
}
