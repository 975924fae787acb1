environment = "prod"

tiers = {
  gold = {
    suffix = "hourly"
    rules  = { hourly = { schedule = "cron(0 * * * ? *)", keep = 3 } }
  }
  silver = {
    suffix = "daily"
    rules = {
      daily  = { schedule = "cron(0 3 * * ? *)", keep = 35 }
      weekly = { schedule = "cron(0 4 ? * SUN *)", keep = 90 }
    }
  }
}
