environment = "prod"
flags       = { DryRun = false }

settings = {
  ChangeTicketQueue = "ops"
  NotifyChannel     = "ops-pager"
  TargetGroup       = "rg-batch-prod"
}
