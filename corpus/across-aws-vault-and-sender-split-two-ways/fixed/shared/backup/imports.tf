import {
  to = aws_backup_vault.team["warehouse"]
  id = "warehouse-nightly"
}
