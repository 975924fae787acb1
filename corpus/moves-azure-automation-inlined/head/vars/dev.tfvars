environment = "dev"
flags       = { DryRun = true }

settings = {
  NotifyChannel = "ops-dev"
  TargetGroup   = "rg-apps-dev"
}
