moved {
  from = aws_kms_key.y2026
  to   = aws_kms_key.ledger["2026"]
}
