moved {
  from = google_service_account.a
  to   = google_service_account.runtime["web"]
}

moved {
  from = google_service_account.b
  to   = google_service_account.runtime["batch"]
}

moved {
  from = google_service_account_iam_member.a
  to   = google_service_account_iam_member.deployers["web"]
}

moved {
  from = google_service_account_iam_member.b
  to   = google_service_account_iam_member.deployers["batch"]
}

moved {
  from = google_project_iam_member.logs["a"]
  to   = google_project_iam_member.logs["web"]
}

moved {
  from = google_project_iam_member.logs["b"]
  to   = google_project_iam_member.logs["batch"]
}

moved {
  from = google_project_iam_member.read[0]
  to   = google_project_iam_member.read["reports"]
}
