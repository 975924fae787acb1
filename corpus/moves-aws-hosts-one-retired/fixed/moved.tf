moved {
  from = aws_instance.vault
  to   = module.tool["vault"].aws_instance.this
}

moved {
  from = aws_ebs_volume.vault
  to   = module.tool["vault"].aws_ebs_volume.data
}

moved {
  from = aws_volume_attachment.vault
  to   = module.tool["vault"].aws_volume_attachment.data
}

moved {
  from = aws_instance.nexus
  to   = module.tool["nexus"].aws_instance.this
}

moved {
  from = aws_ebs_volume.nexus
  to   = module.tool["nexus"].aws_ebs_volume.data
}

moved {
  from = aws_volume_attachment.nexus
  to   = module.tool["nexus"].aws_volume_attachment.data
}
