moved {
  from = google_service_account.runtime
  to   = module.account["runtime"].google_service_account.this
}

moved {
  from = google_service_account.scheduler
  to   = module.account["scheduler"].google_service_account.this
}

moved {
  from = google_project_iam_member.runtime
  to   = module.account["runtime"].google_project_iam_member.this
}

moved {
  from = google_project_iam_member.scheduler
  to   = module.account["scheduler"].google_project_iam_member.this
}
