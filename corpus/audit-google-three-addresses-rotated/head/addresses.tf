resource "google_compute_global_address" "frontend" {
  for_each = toset(["www", "api", "cdn", "status"])

  name = "frontend-${each.key}"
}
