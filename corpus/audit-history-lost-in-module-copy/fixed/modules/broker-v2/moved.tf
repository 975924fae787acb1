moved {
  from = random_password.secret
  to   = random_password.erlang_cookie
}
