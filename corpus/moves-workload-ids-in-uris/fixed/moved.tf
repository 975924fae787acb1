moved {
  from = tls_private_key.gateway
  to   = tls_private_key.workload["edge"]
}

moved {
  from = tls_private_key.worker
  to   = tls_private_key.workload["jobs"]
}

moved {
  from = tls_self_signed_cert.gateway
  to   = tls_self_signed_cert.workload["edge"]
}

moved {
  from = tls_self_signed_cert.worker
  to   = tls_self_signed_cert.workload["jobs"]
}
