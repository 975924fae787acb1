moved {
  from = tls_private_key.peer[0]
  to   = tls_private_key.peer["oak"]
}

moved {
  from = tls_cert_request.peer[0]
  to   = tls_cert_request.peer["oak"]
}

moved {
  from = tls_locally_signed_cert.peer[0]
  to   = tls_locally_signed_cert.peer["oak"]
}

moved {
  from = tls_private_key.peer[1]
  to   = tls_private_key.peer["ash"]
}

moved {
  from = tls_cert_request.peer[1]
  to   = tls_cert_request.peer["ash"]
}

moved {
  from = tls_locally_signed_cert.peer[1]
  to   = tls_locally_signed_cert.peer["ash"]
}

moved {
  from = tls_private_key.peer[2]
  to   = tls_private_key.peer["elm"]
}

moved {
  from = tls_cert_request.peer[2]
  to   = tls_cert_request.peer["elm"]
}

moved {
  from = tls_locally_signed_cert.peer[2]
  to   = tls_locally_signed_cert.peer["elm"]
}
