moved {
  from = module.cache[0]
  to   = module.cache["sessions"]
}

moved {
  from = module.cache[1]
  to   = module.cache["catalog"]
}

moved {
  from = module.cache[2]
  to   = module.cache["ratelimit"]
}
