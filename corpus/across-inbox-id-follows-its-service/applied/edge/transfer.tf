# Part of every upload directory's name.
resource "random_id" "transfer_inbox" {
  byte_length = 5
  prefix      = "inbox-"
}

import {
  to = random_id.transfer_inbox
  id = "inbox-,q1Zx9kA"
}
