moved {
  from = module.worker.aws_iam_policy.policy[0]
  to   = module.worker.aws_iam_policy.this["s3"]
}

moved {
  from = module.worker.aws_iam_policy.policy[1]
  to   = module.worker.aws_iam_policy.this["kms"]
}

moved {
  from = module.worker.aws_iam_policy.policy[2]
  to   = module.worker.aws_iam_policy.this["sqs"]
}

moved {
  from = module.worker.aws_iam_role_policy_attachment.this[0]
  to   = module.worker.aws_iam_role_policy_attachment.this["s3"]
}

moved {
  from = module.worker.aws_iam_role_policy_attachment.this[1]
  to   = module.worker.aws_iam_role_policy_attachment.this["kms"]
}

moved {
  from = module.worker.aws_iam_role_policy_attachment.this[2]
  to   = module.worker.aws_iam_role_policy_attachment.this["sqs"]
}
