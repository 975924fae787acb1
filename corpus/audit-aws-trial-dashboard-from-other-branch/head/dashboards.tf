resource "aws_cloudwatch_dashboard" "orders" {
  dashboard_name = "orders"

  dashboard_body = jsonencode({
    widgets = [{ type = "text", x = 0, y = 0, width = 12, height = 2, properties = { markdown = "Paid orders per minute" } }]
  })
}
