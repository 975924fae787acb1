moved {
  from = aws_sqs_queue.mailer
  to   = module.consumer["email"].aws_sqs_queue.this
}

moved {
  from = aws_sns_topic_subscription.mailer
  to   = module.consumer["email"].aws_sns_topic_subscription.this
}

moved {
  from = aws_sqs_queue.indexer
  to   = module.consumer["search"].aws_sqs_queue.this
}

moved {
  from = aws_sns_topic_subscription.indexer
  to   = module.consumer["search"].aws_sns_topic_subscription.this
}
