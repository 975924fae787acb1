resource "aws_kinesis_stream" "clicks" {
  name             = "clickstream-events"
  shard_count      = 2
  retention_period = 48

  tags = {
    DataClass = "behavioural"
  }
}

resource "aws_glue_catalog_database" "clickstream" {
  name = "clickstream"
}

resource "aws_glue_catalog_table" "raw" {
  for_each = toset(["page_views", "searches"])

  name          = each.key
  database_name = aws_glue_catalog_database.clickstream.name
  table_type    = "EXTERNAL_TABLE"

  storage_descriptor {
    location = "s3://acme-lake/clickstream/${each.key}/"

    columns {
      name = "session_id"
      type = "string"
    }
  }
}
