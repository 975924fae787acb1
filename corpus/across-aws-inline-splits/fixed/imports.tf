import {
  to = aws_iam_role_policy.logs
  id = "worker:logs"
}

import {
  to = aws_route.internet
  id = "@@main:aws_route_table.public:id@@_0.0.0.0/0"
}
