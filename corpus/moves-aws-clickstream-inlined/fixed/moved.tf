moved {
  from = module.ingest.aws_kinesis_stream.this
  to   = aws_kinesis_stream.clicks
}

moved {
  from = module.ingest.aws_glue_catalog_database.this
  to   = aws_glue_catalog_database.clickstream
}

moved {
  from = module.ingest.aws_glue_catalog_table.this["page_views"]
  to   = aws_glue_catalog_table.raw["page_views"]
}

moved {
  from = module.ingest.aws_glue_catalog_table.this["searches"]
  to   = aws_glue_catalog_table.raw["searches"]
}
