moved {
  from = module.cache[0]
  to   = module.platform.module.redis
}

moved {
  from = module.queue
  to   = module.platform.module.rabbitmq
}
