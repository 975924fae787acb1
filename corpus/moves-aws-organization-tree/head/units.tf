locals {
  tree = {
    Workloads = ["Prod", "Test"]
    Sandbox   = ["Test", "Training"]
  }
  children = flatten([for parent, names in local.tree : [for name in names : { parent = parent, name = name }]])
}

resource "aws_organizations_organizational_unit" "top" {
  for_each = local.tree

  name      = each.key
  parent_id = aws_organizations_organization.this.roots[0].id
  tags      = { ManagedBy = "terraform" }
}

resource "aws_organizations_organizational_unit" "child" {
  for_each = { for c in local.children : "${c.parent}/${c.name}" => c }

  name      = each.value.name
  parent_id = aws_organizations_organizational_unit.top[each.value.parent].id
  tags      = { ManagedBy = "terraform" }
}
