removed {
  from = aws_kms_key.data
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_kms_alias.data
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_iam_role.deploy
  lifecycle {
    destroy = false
  }
}
