moved {
  from = aws_api_gateway_rest_api.api
  to   = aws_api_gateway_rest_api.checkout
}

moved {
  from = aws_api_gateway_request_validator.validator
  to   = aws_api_gateway_request_validator.body
}

moved {
  from = aws_api_gateway_resource.orders
  to   = aws_api_gateway_resource.path["orders"]
}

moved {
  from = aws_api_gateway_model.order
  to   = aws_api_gateway_model.request["orders"]
}

moved {
  from = aws_api_gateway_method.post_orders
  to   = aws_api_gateway_method.post["orders"]
}

moved {
  from = aws_api_gateway_method_response.orders_ok
  to   = aws_api_gateway_method_response.post["orders/200"]
}

moved {
  from = aws_api_gateway_method_response.orders_invalid
  to   = aws_api_gateway_method_response.post["orders/400"]
}

moved {
  from = aws_api_gateway_resource.refunds
  to   = aws_api_gateway_resource.path["refunds"]
}

moved {
  from = aws_api_gateway_model.refund
  to   = aws_api_gateway_model.request["refunds"]
}

moved {
  from = aws_api_gateway_method.post_refunds
  to   = aws_api_gateway_method.post["refunds"]
}

moved {
  from = aws_api_gateway_method_response.refunds_ok
  to   = aws_api_gateway_method_response.post["refunds/200"]
}

moved {
  from = aws_api_gateway_method_response.refunds_invalid
  to   = aws_api_gateway_method_response.post["refunds/400"]
}
