moved {
  from = google_service_account.wms
  to   = module.consumer["warehouse"].google_service_account.this
}

moved {
  from = google_service_account.mail
  to   = module.consumer["receipts"].google_service_account.this
}

moved {
  from = google_pubsub_topic.wms
  to   = module.consumer["warehouse"].google_pubsub_topic.this
}

moved {
  from = google_pubsub_topic.mail
  to   = module.consumer["receipts"].google_pubsub_topic.this
}

moved {
  from = google_pubsub_subscription.wms
  to   = module.consumer["warehouse"].google_pubsub_subscription.this
}

moved {
  from = google_pubsub_subscription.mail
  to   = module.consumer["receipts"].google_pubsub_subscription.this
}

moved {
  from = google_pubsub_subscription_iam_member.wms
  to   = module.consumer["warehouse"].google_pubsub_subscription_iam_member.this
}

moved {
  from = google_pubsub_subscription_iam_member.mail
  to   = module.consumer["receipts"].google_pubsub_subscription_iam_member.this
}
