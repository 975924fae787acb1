moved {
  from = aws_instance.ci
  to   = aws_instance.build
}
