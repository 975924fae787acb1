import {
  for_each = {
    ios     = "3b1f6c1e-8a42-4d57-9c03-51e7a2d4b690"
    android = "c8e04a77-1d95-4b2e-a6f1-0d3c9b57e214"
    web     = "5a92d3f0-6e18-47cb-b85d-e4f1072c3a69"
  }

  to = random_uuid.app[each.key]
  id = each.value
}
