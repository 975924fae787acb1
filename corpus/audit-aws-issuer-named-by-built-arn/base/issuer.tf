resource "aws_iam_openid_connect_provider" "ci" {
  url             = "https://ci.example.com"
  client_id_list  = ["sts.amazonaws.com"]
  thumbprint_list = ["4c1e7a90b35d82f6e0a9c47d13b58e26f7d0a3c9"]
}

locals {
  issuer_arn = aws_iam_openid_connect_provider.ci.arn
}
