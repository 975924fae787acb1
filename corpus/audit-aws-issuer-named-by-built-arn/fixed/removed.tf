removed {
  from = aws_iam_openid_connect_provider.ci

  lifecycle {
    destroy = false
  }
}
