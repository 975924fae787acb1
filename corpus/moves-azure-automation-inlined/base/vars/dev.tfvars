environment = "dev"

settings = [
  { name = "TargetGroup", value = "rg-apps-dev" },
  { name = "NotifyChannel", value = "ops" },
]
