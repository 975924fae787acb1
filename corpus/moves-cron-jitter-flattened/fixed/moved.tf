moved {
  from = module.db_jobs.random_integer.minute[0]
  to   = random_integer.offset["database/vacuum"]
}

moved {
  from = module.db_jobs.random_uuid.ping[0]
  to   = random_uuid.heartbeat["database/vacuum"]
}

moved {
  from = module.db_jobs.null_resource.install[0]
  to   = null_resource.cron["database/vacuum"]
}

moved {
  from = module.db_jobs.random_integer.minute[1]
  to   = random_integer.offset["database/backup"]
}

moved {
  from = module.db_jobs.random_uuid.ping[1]
  to   = random_uuid.heartbeat["database/backup"]
}

moved {
  from = module.db_jobs.null_resource.install[1]
  to   = null_resource.cron["database/backup"]
}

moved {
  from = module.search_jobs.random_integer.minute[0]
  to   = random_integer.offset["search/backup"]
}

moved {
  from = module.search_jobs.random_uuid.ping[0]
  to   = random_uuid.heartbeat["search/backup"]
}

moved {
  from = module.search_jobs.null_resource.install[0]
  to   = null_resource.cron["search/backup"]
}

moved {
  from = module.search_jobs.random_integer.minute[1]
  to   = random_integer.offset["search/reindex"]
}

moved {
  from = module.search_jobs.random_uuid.ping[1]
  to   = random_uuid.heartbeat["search/reindex"]
}

moved {
  from = module.search_jobs.null_resource.install[1]
  to   = null_resource.cron["search/reindex"]
}
