locals {
  collector = "serviceAccount:collector@acme-prod.iam.gserviceaccount.com"
  loader    = "serviceAccount:loader@acme-prod.iam.gserviceaccount.com"
  auditor   = "serviceAccount:auditor@acme-prod.iam.gserviceaccount.com"
}
