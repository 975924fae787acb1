moved {
  from = aws_api_gateway_rest_api.api
  to   = aws_api_gateway_rest_api.shop
}

moved {
  from = aws_api_gateway_resource.users
  to   = aws_api_gateway_resource.collection["customers"]
}

moved {
  from = aws_api_gateway_resource.baskets
  to   = aws_api_gateway_resource.collection["orders"]
}

moved {
  from = aws_api_gateway_resource.user
  to   = aws_api_gateway_resource.item["customers"]
}

moved {
  from = aws_api_gateway_resource.basket
  to   = aws_api_gateway_resource.item["orders"]
}

moved {
  from = aws_api_gateway_method.get_user
  to   = aws_api_gateway_method.route["read_customer"]
}

moved {
  from = aws_api_gateway_method.get_basket
  to   = aws_api_gateway_method.route["read_order"]
}

moved {
  from = aws_api_gateway_integration.get_user
  to   = aws_api_gateway_integration.route["read_customer"]
}

moved {
  from = aws_api_gateway_integration.get_basket
  to   = aws_api_gateway_integration.route["read_order"]
}
