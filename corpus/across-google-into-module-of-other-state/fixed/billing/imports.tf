import {
  to = module.invoices.google_storage_bucket.this
  id = "acme-invoices"
}

import {
  to = module.invoices.google_service_account.this
  id = "projects/acme-prod/serviceAccounts/invoicer@acme-prod.iam.gserviceaccount.com"
}

import {
  to = module.invoices.google_storage_bucket_iam_member.this
  id = "b/acme-invoices roles/storage.objectAdmin serviceAccount:invoicer@acme-prod.iam.gserviceaccount.com"
}
