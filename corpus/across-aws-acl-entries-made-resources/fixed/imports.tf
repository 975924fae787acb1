import {
  to = aws_network_acl_rule.data["postgres"]
  id = "@@main:aws_network_acl.data:id@@:100:tcp:false"
}

import {
  to = aws_network_acl_rule.data["replies"]
  id = "@@main:aws_network_acl.data:id@@:100:tcp:true"
}
