moved {
  from = aws_instance.build
  to   = aws_instance.ci
}
