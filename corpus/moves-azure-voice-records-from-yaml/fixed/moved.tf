moved {
  from = azurerm_dns_zone.voice_example_com
  to   = azurerm_dns_zone.this
}

moved {
  from = azurerm_dns_srv_record.sip
  to   = azurerm_dns_srv_record.this["_sip._tcp"]
}

moved {
  from = azurerm_dns_srv_record.sips
  to   = azurerm_dns_srv_record.this["_sips._tcp"]
}

moved {
  from = azurerm_dns_aaaa_record.sbc[0]
  to   = azurerm_dns_aaaa_record.this["sbc1"]
}

moved {
  from = azurerm_dns_aaaa_record.sbc[1]
  to   = azurerm_dns_aaaa_record.this["sbc2"]
}

moved {
  from = azurerm_dns_ns_record.lab
  to   = azurerm_dns_ns_record.this["lab"]
}
