moved {
  from = module.main
  to   = module.primary
}
