resource "aws_cloudwatch_dashboard" "database_backups" {
  dashboard_name = "database-backups"

  dashboard_body = jsonencode({
    widgets = [{ type = "text", x = 0, y = 0, width = 12, height = 2, properties = { markdown = "Age of the newest backup" } }]
  })
}

resource "aws_ses_template" "backup_report" {
  name    = "backup-report"
  subject = "Backup report for {{day}}"
  text    = "{{count}} backups finished."
}
