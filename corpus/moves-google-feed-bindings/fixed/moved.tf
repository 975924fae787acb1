moved {
  from = google_pubsub_topic.feed[1]
  to   = module.feed["finance"].google_pubsub_topic.this
}

moved {
  from = google_pubsub_subscription.load[1]
  to   = module.feed["finance"].google_pubsub_subscription.this
}

moved {
  from = google_pubsub_topic_iam_binding.publish[1]
  to   = module.feed["finance"].google_pubsub_topic_iam_binding.writers
}

moved {
  from = google_pubsub_subscription_iam_binding.consume[1]
  to   = module.feed["finance"].google_pubsub_subscription_iam_binding.readers
}
