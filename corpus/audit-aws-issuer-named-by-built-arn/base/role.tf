resource "aws_iam_role" "deploy" {
  name = "ci-deploy"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = local.issuer_arn }
      Condition = { StringEquals = { "ci.example.com:sub" = "project:shop:main" } }
    }]
  })
}
