resource "aws_sns_topic" "alerts" {
  name = "ingest-alerts"
}
