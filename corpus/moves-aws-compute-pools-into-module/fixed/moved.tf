moved {
  from = aws_security_group.render_nodes
  to   = module.graphics.aws_security_group.this
}

moved {
  from = aws_security_group.solver_nodes
  to   = module.simulation.aws_security_group.this
}

moved {
  from = aws_vpc_security_group_egress_rule.render_out
  to   = module.graphics.aws_vpc_security_group_egress_rule.this
}

moved {
  from = aws_vpc_security_group_egress_rule.solver_out
  to   = module.simulation.aws_vpc_security_group_egress_rule.this
}

moved {
  from = aws_launch_template.render
  to   = module.graphics.aws_launch_template.this
}

moved {
  from = aws_launch_template.solver
  to   = module.simulation.aws_launch_template.this
}
