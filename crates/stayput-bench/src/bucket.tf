resource "aws_s3_bucket" "LABEL" {
  bucket = "acme-LABEL"
  acl    = "private"

  # Auditors ask for every version.
  versioning {
    enabled = var.versioned
  }

  logging {
    target_bucket = "acme-access-logs"
    target_prefix = "LABEL/"
  }

  lifecycle_rule {
    id      = "expire"
    enabled = true

    expiration {
      days = 90
    }
  }

  server_side_encryption_configuration {
    rule {
      apply_server_side_encryption_by_default { sse_algorithm = "AES256" }
    }
  }
}

