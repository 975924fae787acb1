import {
  to = aws_sesv2_email_identity.sender
  id = "reports.example.com"
}
