moved {
  from = aws_dynamodb_table.imports
  to   = module.importer.aws_dynamodb_table.this
}

moved {
  from = aws_cloudwatch_log_group.importer
  to   = module.importer.aws_cloudwatch_log_group.this
}

moved {
  from = aws_instance.importer
  to   = module.importer.aws_instance.this
}
