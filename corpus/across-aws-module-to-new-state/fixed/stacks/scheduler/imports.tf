import {
  to = module.schedule.aws_sns_topic.this
  id = "arn:aws:sns:eu-west-1:123456789012:nightly"
}

import {
  to = module.schedule.aws_cloudwatch_event_rule.this
  id = "nightly"
}

import {
  to = module.schedule.aws_cloudwatch_event_target.this
  id = "nightly/notify"
}
