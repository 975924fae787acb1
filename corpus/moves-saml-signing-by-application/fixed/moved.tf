moved {
  from = tls_private_key.saml[0]
  to   = tls_private_key.saml["wiki"]
}

moved {
  from = tls_private_key.saml[1]
  to   = tls_private_key.saml["crm"]
}

moved {
  from = tls_private_key.saml[2]
  to   = tls_private_key.saml["payroll"]
}

moved {
  from = tls_self_signed_cert.saml[0]
  to   = tls_self_signed_cert.saml["wiki"]
}

moved {
  from = tls_self_signed_cert.saml[1]
  to   = tls_self_signed_cert.saml["crm"]
}

moved {
  from = tls_self_signed_cert.saml[2]
  to   = tls_self_signed_cert.saml["payroll"]
}

moved {
  from = random_uuid.entity[0]
  to   = random_uuid.entity["wiki"]
}

moved {
  from = random_uuid.entity[1]
  to   = random_uuid.entity["crm"]
}

moved {
  from = random_uuid.entity[2]
  to   = random_uuid.entity["payroll"]
}
