resource "google_compute_address" "egress" {
  for_each = toset(["mail", "payments", "webhooks"])

  name = "egress-${each.key}"
}

locals {
  existing_addresses = zipmap(
    ["mail", "payments", "webhooks"],
    ["egress-mail", "egress-webhooks", "egress-payments"],
  )
}

import {
  for_each = local.existing_addresses

  to = google_compute_address.egress[each.key]
  id = "projects/acme-edge/regions/europe-west1/addresses/${each.value}"
}
