moved {
  from = aws_s3_bucket.logs
  to   = aws_s3_bucket.flow_logs
}

moved {
  from = aws_flow_log.edge
  to   = aws_flow_log.this["edge_allowed"]
}

moved {
  from = aws_flow_log.edge_2
  to   = aws_flow_log.this["edge"]
}

moved {
  from = aws_ec2_managed_prefix_list.offices
  to   = aws_ec2_managed_prefix_list.this["offices"]
}
