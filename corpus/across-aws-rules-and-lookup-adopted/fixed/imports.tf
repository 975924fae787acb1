import {
  to = aws_security_group_rule.https
  id = "@@main:aws_security_group.web:id@@_ingress_tcp_443_443_0.0.0.0/0"
}

import {
  to = aws_iam_role_policy_attachment.logs
  id = "fn/arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
}

import {
  to = aws_cloudwatch_log_group.fn
  id = "/aws/lambda/fn"
}
