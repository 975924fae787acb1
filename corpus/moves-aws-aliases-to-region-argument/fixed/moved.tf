moved {
  from = aws_sfn_activity.primary
  to   = aws_sfn_activity.review["eu-west-1"]
}

moved {
  from = aws_sfn_activity.standby
  to   = aws_sfn_activity.review["ca-central-1"]
}

moved {
  from = aws_glue_catalog_database.primary
  to   = aws_glue_catalog_database.clickstream["eu-west-1"]
}

moved {
  from = aws_glue_catalog_database.standby
  to   = aws_glue_catalog_database.clickstream["ca-central-1"]
}
