removed {
  from = module.sender.aws_ses_domain_identity.this

  lifecycle {
    destroy = false
  }
}

import {
  to = module.sender["receipts"].aws_sesv2_email_identity.this
  id = "receipts.example.com"
}

import {
  to = module.sender["news"].aws_sesv2_email_identity.this
  id = "news.example.com"
}
