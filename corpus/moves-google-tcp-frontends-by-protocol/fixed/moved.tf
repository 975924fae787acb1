moved {
  from = google_compute_global_address.frontend["5671"]
  to   = google_compute_global_address.frontend["amqp"]
}

moved {
  from = google_compute_global_address.frontend["8883"]
  to   = google_compute_global_address.frontend["mqtt"]
}

moved {
  from = google_compute_health_check.frontend["5671"]
  to   = google_compute_health_check.frontend["amqp"]
}

moved {
  from = google_compute_health_check.frontend["8883"]
  to   = google_compute_health_check.frontend["mqtt"]
}

moved {
  from = google_compute_backend_service.frontend["5671"]
  to   = google_compute_backend_service.frontend["amqp"]
}

moved {
  from = google_compute_backend_service.frontend["8883"]
  to   = google_compute_backend_service.frontend["mqtt"]
}

moved {
  from = google_compute_target_tcp_proxy.frontend["5671"]
  to   = google_compute_target_tcp_proxy.frontend["amqp"]
}

moved {
  from = google_compute_target_tcp_proxy.frontend["8883"]
  to   = google_compute_target_tcp_proxy.frontend["mqtt"]
}

moved {
  from = google_compute_global_forwarding_rule.frontend["5671"]
  to   = google_compute_global_forwarding_rule.frontend["amqp"]
}

moved {
  from = google_compute_global_forwarding_rule.frontend["8883"]
  to   = google_compute_global_forwarding_rule.frontend["mqtt"]
}
