resource "aws_s3_bucket" "security" {
  bucket = "acme-security-intake"
}
