moved {
  from = tls_private_key.invoices
  to   = tls_private_key.dkim["billing.example.com"]
}

moved {
  from = terraform_data.invoices_record
  to   = terraform_data.dkim_record["billing.example.com"]
}
