resource "aws_cloudwatch_log_group" "ingest" {
  name              = "/ingest/worker"
  retention_in_days = 365
}

resource "aws_ecr_repository" "ingest" {
  name = "ingest/worker"
}
