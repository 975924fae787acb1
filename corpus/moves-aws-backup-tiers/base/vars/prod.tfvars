environment     = "prod"
hourly          = true
daily_retention = 30
