moved {
  from = random_password.db
  to   = random_password.tracker
}
