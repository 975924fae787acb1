moved {
  from = google_bigquery_table_iam_member.viewer["marketing/campaigns"]
  to   = google_bigquery_table_iam_member.viewer["campaigns:marketing"]
}

moved {
  from = google_bigquery_table_iam_member.viewer["support/customers"]
  to   = google_bigquery_table_iam_member.viewer["customers:support"]
}

moved {
  from = google_bigquery_table_iam_member.viewer["support/campaigns"]
  to   = google_bigquery_table_iam_member.viewer["campaigns:support"]
}
