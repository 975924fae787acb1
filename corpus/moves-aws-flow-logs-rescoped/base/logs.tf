resource "aws_s3_bucket" "logs" {
  bucket = "acme-flow-logs"
}

resource "aws_flow_log" "edge" {
  vpc_id               = aws_vpc.edge.id
  traffic_type         = "ACCEPT"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.logs.arn
  tags                 = { Network = "edge" }
}

resource "aws_flow_log" "edge_2" {
  vpc_id               = aws_vpc.edge.id
  traffic_type         = "REJECT"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.security.arn
  tags                 = { Network = "edge" }
}

resource "aws_flow_log" "payments" {
  vpc_id               = aws_vpc.payments.id
  traffic_type         = "ALL"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.logs.arn
  tags                 = { Network = "payments" }
}
