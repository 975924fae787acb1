import {
  to = aws_ec2_managed_prefix_list_entry.office["dublin"]
  id = "@@main:aws_ec2_managed_prefix_list.offices:id@@,198.51.100.0/26"
}

import {
  to = aws_ec2_managed_prefix_list_entry.office["lisbon"]
  id = "@@main:aws_ec2_managed_prefix_list.offices:id@@,198.51.100.64/26"
}
