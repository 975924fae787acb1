moved {
  from = google_service_account.workload["api"]
  to   = module.workload["api"].google_service_account.this
}

moved {
  from = google_service_account.workload["worker"]
  to   = module.workload["worker"].google_service_account.this
}

moved {
  from = google_secret_manager_secret.config["api"]
  to   = module.workload["api"].google_secret_manager_secret.config
}

moved {
  from = google_secret_manager_secret.config["worker"]
  to   = module.workload["worker"].google_secret_manager_secret.config
}

moved {
  from = google_secret_manager_secret_iam_member.read["api"]
  to   = module.workload["api"].module.grants.google_secret_manager_secret_iam_member.this
}

moved {
  from = google_secret_manager_secret_iam_member.read["worker"]
  to   = module.workload["worker"].module.grants.google_secret_manager_secret_iam_member.this
}

moved {
  from = google_pubsub_topic_iam_member.publish["api"]
  to   = module.workload["api"].module.grants.google_pubsub_topic_iam_member.this
}

moved {
  from = google_pubsub_topic_iam_member.publish["worker"]
  to   = module.workload["worker"].module.grants.google_pubsub_topic_iam_member.this
}
