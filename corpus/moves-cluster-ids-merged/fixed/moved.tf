moved {
  from = random_uuid7.tsdb
  to   = random_uuid7.cluster["metrics"]
}

moved {
  from = random_integer.tsdb_port
  to   = random_integer.metrics_port
}
