moved {
  from = google_sql_database.orders
  to   = google_sql_database.app["orders"]
}

moved {
  from = google_sql_user.orders
  to   = google_sql_user.app["orders"]
}

moved {
  from = google_sql_database.audit
  to   = google_sql_database.app["audit"]
}

moved {
  from = google_sql_user.audit
  to   = google_sql_user.app["audit"]
}
