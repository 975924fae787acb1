locals {
  denied = {
    leave = ["organizations:LeaveOrganization"]
    trail = ["cloudtrail:StopLogging", "cloudtrail:DeleteTrail"]
  }
  documents = {
    for key, actions in local.denied : key => jsonencode({
      Version   = "2012-10-17"
      Statement = [{ Effect = "Deny", Action = actions, Resource = "*" }]
    })
  }
}
