locals {
  queues   = toset(["team-red"])
  partners = { alder = "192.0.2.0/24" }
  members  = toset(["pager"])
  marks    = toset(["audited"])
}
