module "feed" {
  source = "./modules/feed"
  for_each = {
    finance = { name = "payments", readers = [local.loader, local.auditor] }
    web     = { name = "sessions", readers = [local.loader] }
  }

  name    = each.value.name
  writers = [local.collector]
  readers = each.value.readers
}
