removed {
  from = aws_secretsmanager_secret.relay

  lifecycle {
    destroy = false
  }
}
