moved {
  from = google_sql_database_instance.db[0]
  to   = module.db["orders"].google_sql_database_instance.default
}

moved {
  from = google_sql_database_instance.db[1]
  to   = module.db["billing"].google_sql_database_instance.default
}

moved {
  from = google_sql_database.app[0]
  to   = module.db["orders"].google_sql_database.default[0]
}

moved {
  from = google_sql_database.app[1]
  to   = module.db["billing"].google_sql_database.default[0]
}

moved {
  from = random_password.db[0]
  to   = module.db["orders"].random_password.user[0]
}

moved {
  from = random_password.db[1]
  to   = module.db["billing"].random_password.user[0]
}

moved {
  from = google_sql_user.app[0]
  to   = module.db["orders"].google_sql_user.default[0]
}

moved {
  from = google_sql_user.app[1]
  to   = module.db["billing"].google_sql_user.default[0]
}
