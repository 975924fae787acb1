moved {
  from = aws_organizations_organizational_unit.workloads
  to   = aws_organizations_organizational_unit.top["Workloads"]
}

moved {
  from = aws_organizations_organizational_unit.sandbox
  to   = aws_organizations_organizational_unit.top["Sandbox"]
}

moved {
  from = aws_organizations_organizational_unit.workloads_prod
  to   = aws_organizations_organizational_unit.child["Workloads/Prod"]
}

moved {
  from = aws_organizations_organizational_unit.workloads_test
  to   = aws_organizations_organizational_unit.child["Workloads/Test"]
}

moved {
  from = aws_organizations_organizational_unit.sandbox_test
  to   = aws_organizations_organizational_unit.child["Sandbox/Test"]
}

moved {
  from = aws_organizations_policy.deny_leave
  to   = module.guardrail["deny-leave"].aws_organizations_policy.this
}

moved {
  from = aws_organizations_policy.deny_trail
  to   = module.guardrail["protect-trail"].aws_organizations_policy.this
}

moved {
  from = aws_organizations_policy_attachment.scp[0]
  to   = module.guardrail["deny-leave"].aws_organizations_policy_attachment.this["workloads"]
}

moved {
  from = aws_organizations_policy_attachment.scp[1]
  to   = module.guardrail["protect-trail"].aws_organizations_policy_attachment.this["workloads"]
}

moved {
  from = aws_organizations_policy_attachment.scp[2]
  to   = module.guardrail["deny-leave"].aws_organizations_policy_attachment.this["sandbox"]
}

moved {
  from = aws_organizations_policy_attachment.scp[3]
  to   = module.guardrail["protect-trail"].aws_organizations_policy_attachment.this["sandbox"]
}
