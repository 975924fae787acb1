import {
  to = module.frontdoor.google_compute_global_address.v4
  id = "projects/acme-prod/global/addresses/partners-v4"
}

import {
  to = module.frontdoor.google_compute_ssl_policy.this
  id = "projects/acme-prod/global/sslPolicies/partners-tls"
}

import {
  to = module.frontdoor.google_compute_global_address.v6
  id = "projects/acme-prod/global/addresses/partners-v6"
}
