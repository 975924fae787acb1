moved {
  from = google_bigquery_dataset.web
  to   = module.source["clickstream"].google_bigquery_dataset.main
}

moved {
  from = google_bigquery_dataset.app
  to   = module.source["mobile"].google_bigquery_dataset.main
}

moved {
  from = google_bigquery_table.web_events
  to   = module.source["clickstream"].google_bigquery_table.main["events"]
}

moved {
  from = google_bigquery_table.app_events
  to   = module.source["mobile"].google_bigquery_table.main["events"]
}

moved {
  from = google_pubsub_topic.web
  to   = module.source["clickstream"].google_pubsub_topic.main
}

moved {
  from = google_pubsub_subscription.web
  to   = module.source["clickstream"].google_pubsub_subscription.load
}

moved {
  from = google_pubsub_subscription_iam_member.web
  to   = module.source["clickstream"].google_pubsub_subscription_iam_member.load
}

moved {
  from = google_pubsub_topic_iam_member.web
  to   = module.source["clickstream"].google_pubsub_topic_iam_member.main
}
