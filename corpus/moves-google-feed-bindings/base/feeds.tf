locals {
  feeds = ["clicks", "payments"]
}

resource "google_pubsub_topic" "feed" {
  count = length(local.feeds)

  name = "feed-${local.feeds[count.index]}"
}

resource "google_pubsub_subscription" "load" {
  count = length(local.feeds)

  name                 = "load-${local.feeds[count.index]}"
  topic                = google_pubsub_topic.feed[count.index].id
  ack_deadline_seconds = 60
}

resource "google_pubsub_topic_iam_binding" "publish" {
  count = length(local.feeds)

  topic   = google_pubsub_topic.feed[count.index].id
  role    = "roles/pubsub.publisher"
  members = [local.collector]
}

resource "google_pubsub_subscription_iam_binding" "consume" {
  count = length(local.feeds)

  subscription = google_pubsub_subscription.load[count.index].id
  role         = "roles/pubsub.subscriber"
  members      = [local.loader]
}
