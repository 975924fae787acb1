data "aws_caller_identity" "current" {}

locals {
  issuer_arn = "arn:aws:iam::${data.aws_caller_identity.current.account_id}:oidc-provider/ci.example.com"
}
