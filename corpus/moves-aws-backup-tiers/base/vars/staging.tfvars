environment     = "staging"
hourly          = false
daily_retention = 7
