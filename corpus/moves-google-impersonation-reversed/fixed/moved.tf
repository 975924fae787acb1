moved {
  from = google_service_account.scheduler
  to   = google_service_account.etl["scheduler"]
}

moved {
  from = google_service_account.runner
  to   = google_service_account.etl["runner"]
}

moved {
  from = google_service_account.exporter
  to   = google_service_account.etl["exporter"]
}

moved {
  from = google_service_account_iam_member.scheduler_as_runner
  to   = google_service_account_iam_member.impersonation["scheduler/runner"]
}

moved {
  from = google_service_account_iam_member.runner_as_exporter
  to   = google_service_account_iam_member.impersonation["runner/exporter"]
}
