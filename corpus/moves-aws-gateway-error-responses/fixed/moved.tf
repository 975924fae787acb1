moved {
  from = aws_api_gateway_gateway_response.error[1]
  to   = aws_api_gateway_gateway_response.error["unauthorized"]
}

moved {
  from = aws_api_gateway_gateway_response.error[2]
  to   = aws_api_gateway_gateway_response.error["missing_authentication_token"]
}
