variable "reader" {
  type = string
}

data "aws_iam_policy_document" "pull" {
  statement {
    sid     = "Pull"
    actions = ["ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"]
    principals {
      type        = "AWS"
      identifiers = [var.reader]
    }
  }
}

resource "aws_ecr_repository_policy" "this" {
  repository = aws_ecr_repository.this.name
  policy     = data.aws_iam_policy_document.pull.json
}

resource "aws_secretsmanager_secret_policy" "config" {
  secret_arn = aws_secretsmanager_secret.config.arn
  policy     = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = var.reader }, Action = "secretsmanager:GetSecretValue", Resource = "*" }] })
}
