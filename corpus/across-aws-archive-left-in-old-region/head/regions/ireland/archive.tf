removed {
  from = aws_cloudwatch_log_group.ingest

  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_ecr_repository.ingest

  lifecycle {
    destroy = false
  }
}
