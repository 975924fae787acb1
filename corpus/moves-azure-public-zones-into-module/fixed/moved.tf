moved {
  from = azurerm_dns_zone.shop
  to   = module.zone["example.com"].azurerm_dns_zone.this
}

moved {
  from = azurerm_dns_a_record.shop_origin
  to   = module.zone["example.com"].azurerm_dns_a_record.origin
}

moved {
  from = azurerm_dns_cname_record.shop_www
  to   = module.zone["example.com"].azurerm_dns_cname_record.alias["www"]
}

moved {
  from = azurerm_dns_mx_record.shop_mail
  to   = module.zone["example.com"].azurerm_dns_mx_record.mail
}

moved {
  from = azurerm_dns_txt_record.shop_spf
  to   = module.zone["example.com"].azurerm_dns_txt_record.spf
}

moved {
  from = azurerm_dns_zone.foundation
  to   = module.zone["example.org"].azurerm_dns_zone.this
}

moved {
  from = azurerm_dns_a_record.foundation_origin
  to   = module.zone["example.org"].azurerm_dns_a_record.origin
}

moved {
  from = azurerm_dns_cname_record.foundation_www
  to   = module.zone["example.org"].azurerm_dns_cname_record.alias["www"]
}

moved {
  from = azurerm_dns_mx_record.foundation_mail
  to   = module.zone["example.org"].azurerm_dns_mx_record.mail
}

moved {
  from = azurerm_dns_txt_record.foundation_spf
  to   = module.zone["example.org"].azurerm_dns_txt_record.spf
}
