removed {
  from = aws_ecr_repository.checkout

  lifecycle {
    destroy = false
  }
}
