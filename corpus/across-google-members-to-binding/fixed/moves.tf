removed {
  from = google_storage_bucket_iam_member.viewer
  lifecycle {
    destroy = false
  }
}

import {
  to = google_storage_bucket_iam_binding.viewer
  id = "b/acme-reports roles/storage.objectViewer"
}
