moved {
  from = aws_s3_bucket.a
  to   = module.inbound.aws_s3_bucket.this[0]
}

moved {
  from = aws_s3_bucket.b
  to   = module.outbound.aws_s3_bucket.this[0]
}

moved {
  from = aws_s3_bucket_policy.a
  to   = module.inbound.aws_s3_bucket_policy.this
}

moved {
  from = aws_s3_bucket_policy.b
  to   = module.outbound.aws_s3_bucket_policy.this
}

moved {
  from = aws_s3_bucket_server_side_encryption_configuration.all["two"]
  to   = module.inbound.aws_s3_bucket_server_side_encryption_configuration.this
}

moved {
  from = aws_s3_bucket_server_side_encryption_configuration.all["one"]
  to   = module.outbound.aws_s3_bucket_server_side_encryption_configuration.this
}

moved {
  from = aws_s3_object.readme[0]
  to   = module.inbound.aws_s3_object.this["README"]
}

moved {
  from = aws_s3_object.readme[1]
  to   = module.outbound.aws_s3_object.this["README"]
}
