removed {
  from = aws_backup_vault.nightly

  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_sesv2_email_identity.reports

  lifecycle {
    destroy = false
  }
}
