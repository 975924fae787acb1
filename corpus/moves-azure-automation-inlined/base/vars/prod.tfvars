environment = "prod"

settings = [
  { name = "TargetGroup", value = "rg-batch-prod" },
  { name = "NotifyChannel", value = "ops" },
  { name = "ChangeTicketQueue", value = "ops" },
]
