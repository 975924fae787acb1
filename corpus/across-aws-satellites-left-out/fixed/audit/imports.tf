import {
  to = aws_s3_bucket_versioning.logs
  id = "acme-logs"
}

import {
  to = aws_s3_bucket_public_access_block.logs
  id = "acme-logs"
}
