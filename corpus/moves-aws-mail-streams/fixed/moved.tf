moved {
  from = module.mail.aws_sns_topic.events
  to   = aws_sns_topic.mail_events
}

moved {
  from = module.mail.aws_ses_domain_identity.domain[0]
  to   = module.identity["storefront"].aws_ses_domain_identity.this
}

moved {
  from = module.mail.aws_ses_domain_dkim.domain[0]
  to   = module.identity["storefront"].aws_ses_domain_dkim.this
}

moved {
  from = module.mail.aws_ses_domain_mail_from.domain[0]
  to   = module.identity["storefront"].aws_ses_domain_mail_from.this
}

moved {
  from = module.mail.aws_ses_domain_identity.domain[1]
  to   = module.identity["newsletter"].aws_ses_domain_identity.this
}

moved {
  from = module.mail.aws_ses_domain_dkim.domain[1]
  to   = module.identity["newsletter"].aws_ses_domain_dkim.this
}

moved {
  from = module.mail.aws_ses_domain_mail_from.domain[1]
  to   = module.identity["newsletter"].aws_ses_domain_mail_from.this
}

moved {
  from = module.mail.aws_ses_configuration_set.set[0]
  to   = module.stream["receipts"].aws_ses_configuration_set.this
}

moved {
  from = module.mail.aws_ses_event_destination.sns[0]
  to   = module.stream["receipts"].aws_ses_event_destination.failures
}

moved {
  from = module.mail.aws_ses_configuration_set.set[1]
  to   = module.stream["campaigns"].aws_ses_configuration_set.this
}

moved {
  from = module.mail.aws_ses_event_destination.sns[1]
  to   = module.stream["campaigns"].aws_ses_event_destination.failures
}
