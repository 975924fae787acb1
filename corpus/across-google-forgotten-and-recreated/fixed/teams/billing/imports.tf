import {
  to = google_service_account.jobs
  id = "projects/acme-prod/serviceAccounts/billing-jobs@acme-prod.iam.gserviceaccount.com"
}
