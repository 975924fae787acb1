removed {
  from = aws_iam_policy_attachment.read
  lifecycle {
    destroy = false
  }
}

import {
  to = aws_iam_role_policy_attachment.api
  id = "api/arn:aws:iam::123456789012:policy/read"
}

import {
  to = aws_iam_role_policy_attachment.worker
  id = "worker/arn:aws:iam::123456789012:policy/read"
}
