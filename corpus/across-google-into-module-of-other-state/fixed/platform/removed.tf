removed {
  from = google_storage_bucket.invoices
  lifecycle {
    destroy = false
  }
}

removed {
  from = google_service_account.invoicer
  lifecycle {
    destroy = false
  }
}

removed {
  from = google_storage_bucket_iam_member.invoices
  lifecycle {
    destroy = false
  }
}
