environment = "staging"

tiers = {
  silver = {
    suffix = "daily"
    rules  = { daily = { schedule = "cron(0 3 * * ? *)", keep = 7 } }
  }
}
