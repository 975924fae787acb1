resource "aws_ecs_task_definition" "checkout" {
  family = "checkout"

  container_definitions = jsonencode([{
    name      = "checkout"
    image     = "${aws_ecr_repository.checkout.repository_url}:2.14.0"
    memory    = 512
    essential = true
  }])
}
