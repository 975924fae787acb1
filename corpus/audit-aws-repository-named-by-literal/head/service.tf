resource "aws_ecs_task_definition" "checkout" {
  family = "checkout"

  container_definitions = jsonencode([{
    name      = "checkout"
    image     = "123456789012.dkr.ecr.eu-west-1.amazonaws.com/shop/checkout:2.14.0"
    memory    = 512
    essential = true
  }])
}
