moved {
  from = module.billing
  to   = module.partner["billing"]
}

moved {
  from = module.edi
  to   = module.partner["edi"]
}

moved {
  from = module.payroll
  to   = module.partner["payroll"]
}
