moved {
  from = aws_dynamodb_table_item.standard
  to   = aws_dynamodb_table_item.carrier["parcel"]
}

moved {
  from = aws_dynamodb_table_item.heavy
  to   = aws_dynamodb_table_item.carrier["freight"]
}
