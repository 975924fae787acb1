resource "aws_organizations_policy" "deny_leave" {
  name    = "deny-leave"
  content = local.documents.leave
}

resource "aws_organizations_policy" "deny_trail" {
  name        = "protect-trail"
  description = "CloudTrail"
  content     = local.documents.trail
}

locals {
  attachments = setproduct(
    [aws_organizations_organizational_unit.workloads.id, aws_organizations_organizational_unit.sandbox.id],
    [aws_organizations_policy.deny_leave.id, aws_organizations_policy.deny_trail.id],
  )
}

resource "aws_organizations_policy_attachment" "scp" {
  count = length(local.attachments)

  target_id = local.attachments[count.index][0]
  policy_id = local.attachments[count.index][1]
}
