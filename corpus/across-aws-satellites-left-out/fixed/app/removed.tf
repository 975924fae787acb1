removed {
  from = aws_s3_bucket_versioning.logs
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_s3_bucket_public_access_block.logs
  lifecycle {
    destroy = false
  }
}
