moved {
  from = module.billing
  to   = module.partner["billing"]
}

moved {
  from = module.edi
  to   = module.partner["EDI"]
}

moved {
  from = module.payroll
  to   = module.partner["payroll"]
}
