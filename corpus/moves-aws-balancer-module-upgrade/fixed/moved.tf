moved {
  from = module.edge.aws_lb_target_group.main[0]
  to   = module.edge.aws_lb_target_group.this["shop"]
}

moved {
  from = module.edge.aws_lb_target_group.main[1]
  to   = module.edge.aws_lb_target_group.this["api"]
}

moved {
  from = module.edge.aws_lb_listener.plain[0]
  to   = module.edge.aws_lb_listener.this["internal"]
}

moved {
  from = module.edge.aws_lb_listener.plain[1]
  to   = module.edge.aws_lb_listener.this["public"]
}

moved {
  from = module.edge.aws_lb_listener_rule.plain[0]
  to   = module.edge.aws_lb_listener_rule.this["public/next"]
}

moved {
  from = module.edge.aws_lb_listener_rule.plain[1]
  to   = module.edge.aws_lb_listener_rule.this["public/cart"]
}

moved {
  from = module.edge.aws_lb_target_group_attachment.host[0]
  to   = module.edge.aws_lb_target_group_attachment.this["shop"]
}

moved {
  from = module.edge.aws_lb_target_group_attachment.host[1]
  to   = module.edge.aws_lb_target_group_attachment.this["api"]
}
