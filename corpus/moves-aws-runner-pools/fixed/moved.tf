moved {
  from = module.small_runners.aws_launch_template.this
  to   = module.fleet.aws_launch_template.pool["lint"]
}

moved {
  from = module.small_runners.aws_autoscaling_group.this
  to   = module.fleet.aws_autoscaling_group.pool["lint"]
}

moved {
  from = module.small_runners.aws_autoscaling_lifecycle_hook.up
  to   = module.fleet.aws_autoscaling_lifecycle_hook.pool["lint:register"]
}

moved {
  from = module.small_runners.aws_autoscaling_lifecycle_hook.down
  to   = module.fleet.aws_autoscaling_lifecycle_hook.pool["lint:drain"]
}

moved {
  from = module.large_runners.aws_launch_template.this
  to   = module.fleet.aws_launch_template.pool["build"]
}

moved {
  from = module.large_runners.aws_autoscaling_group.this
  to   = module.fleet.aws_autoscaling_group.pool["build"]
}

moved {
  from = module.large_runners.aws_autoscaling_lifecycle_hook.up
  to   = module.fleet.aws_autoscaling_lifecycle_hook.pool["build:register"]
}

moved {
  from = module.large_runners.aws_autoscaling_lifecycle_hook.down
  to   = module.fleet.aws_autoscaling_lifecycle_hook.pool["build:drain"]
}
