moved {
  from = module.egress_a
  to   = module.workloads_egress
}

moved {
  from = module.egress_b
  to   = module.connectivity_egress
}
