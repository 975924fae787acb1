locals {
  queues   = toset(["team-blue"])
  partners = { birch = "198.51.100.0/24" }
  members  = toset(["chat"])
  marks    = toset(["reviewed"])
}
