locals {
  flow_logs = {
    edge         = { network = "edge", vpc_id = aws_vpc.edge.id, traffic = "REJECT", bucket = aws_s3_bucket.security.arn }
    edge_allowed = { network = "edge", vpc_id = aws_vpc.edge.id, traffic = "ACCEPT" }
    payments     = { network = "payments", subnet_id = aws_subnet.cards.id, traffic = "ALL" }
  }
}

resource "aws_s3_bucket" "flow_logs" {
  bucket = "acme-flow-logs"
}

resource "aws_flow_log" "this" {
  for_each = local.flow_logs

  vpc_id               = try(each.value.vpc_id, null)
  subnet_id            = try(each.value.subnet_id, null)
  traffic_type         = each.value.traffic
  log_destination_type = "s3"
  log_destination      = try(each.value.bucket, aws_s3_bucket.flow_logs.arn)
  tags                 = { Network = each.value.network }
}
