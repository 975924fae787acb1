resource "aws_api_gateway_rest_api" "public" {
  name = "public"
}
