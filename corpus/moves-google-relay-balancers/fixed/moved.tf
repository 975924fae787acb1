moved {
  from = module.smtp_lb.google_compute_address.ip
  to   = module.relay["mail"].google_compute_address.frontend
}

moved {
  from = module.smtp_lb.google_compute_http_health_check.check
  to   = module.relay["mail"].google_compute_http_health_check.backend[0]
}

moved {
  from = module.smtp_lb.google_compute_target_pool.pool
  to   = module.relay["mail"].google_compute_target_pool.backend
}

moved {
  from = module.smtp_lb.google_compute_forwarding_rule.port[0]
  to   = module.relay["mail"].google_compute_forwarding_rule.listener["submission"]
}

moved {
  from = module.smtp_lb.google_compute_forwarding_rule.port[1]
  to   = module.relay["mail"].google_compute_forwarding_rule.listener["transfer"]
}

moved {
  from = module.syslog_lb.google_compute_address.ip
  to   = module.relay["logs"].google_compute_address.frontend
}

moved {
  from = module.syslog_lb.google_compute_http_health_check.check
  to   = module.relay["logs"].google_compute_http_health_check.backend[0]
}

moved {
  from = module.syslog_lb.google_compute_target_pool.pool
  to   = module.relay["logs"].google_compute_target_pool.backend
}

moved {
  from = module.syslog_lb.google_compute_forwarding_rule.port[0]
  to   = module.relay["logs"].google_compute_forwarding_rule.listener["tls"]
}
