resource "aws_backup_vault" "nightly" {
  name = "warehouse-nightly"
}

resource "aws_sesv2_email_identity" "reports" {
  email_identity = "reports.example.com"
}
