locals {
  sites = jsondecode(file("${path.module}/sites.json"))
}

resource "random_uuid" "site" {
  for_each = local.sites

  lifecycle {
    prevent_destroy = true
  }
}

import {
  for_each = { for name, site in local.sites : name => site.id if can(site.id) }

  to = random_uuid.site[each.key]
  id = each.value
}
