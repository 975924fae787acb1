resource "google_sql_database_instance" "pg" {
  for_each = toset(["shared", "analytics"])

  name             = "pg-${each.key}"
  database_version = "POSTGRES_17"
  settings {
    tier = "db-custom-2-7680"
  }
}
