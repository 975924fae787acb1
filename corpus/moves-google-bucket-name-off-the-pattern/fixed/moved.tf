moved {
  from = google_storage_bucket.finance
  to   = google_storage_bucket.exports["finance"]
}

moved {
  from = google_storage_bucket_iam_member.finance
  to   = google_storage_bucket_iam_member.analysts["finance"]
}

moved {
  from = google_storage_bucket.sales
  to   = google_storage_bucket.exports["sales"]
}

moved {
  from = google_storage_bucket_iam_member.sales
  to   = google_storage_bucket_iam_member.analysts["sales"]
}
