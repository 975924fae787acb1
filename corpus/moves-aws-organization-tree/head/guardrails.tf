module "guardrail" {
  source = "./modules/guardrail"
  for_each = {
    deny-leave    = { document = "leave", description = "Accounts cannot leave the organization" }
    protect-trail = { document = "trail", description = "Audit logging cannot be stopped" }
  }

  name        = each.key
  description = each.value.description
  content     = local.documents[each.value.document]
  targets     = { for name, unit in aws_organizations_organizational_unit.top : lower(name) => unit.id }
}
