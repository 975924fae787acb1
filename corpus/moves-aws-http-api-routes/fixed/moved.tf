moved {
  from = aws_apigatewayv2_api.v2
  to   = aws_apigatewayv2_api.shop
}

moved {
  from = aws_apigatewayv2_stage.v2
  to   = aws_apigatewayv2_stage.shop
}

moved {
  from = aws_apigatewayv2_integration.route[0]
  to   = aws_apigatewayv2_integration.route["POST /orders"]
}

moved {
  from = aws_apigatewayv2_integration.route[1]
  to   = aws_apigatewayv2_integration.route["GET /orders"]
}

moved {
  from = aws_apigatewayv2_integration.route[2]
  to   = aws_apigatewayv2_integration.route["GET /health"]
}

moved {
  from = aws_apigatewayv2_route.route[0]
  to   = aws_apigatewayv2_route.route["POST /orders"]
}

moved {
  from = aws_apigatewayv2_route.route[1]
  to   = aws_apigatewayv2_route.route["GET /orders"]
}

moved {
  from = aws_apigatewayv2_route.route[2]
  to   = aws_apigatewayv2_route.route["GET /health"]
}
