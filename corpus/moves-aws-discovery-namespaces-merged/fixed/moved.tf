moved {
  from = aws_service_discovery_http_namespace.internal
  to   = aws_service_discovery_http_namespace.this["core"]
}

moved {
  from = aws_service_discovery_http_namespace.public
  to   = aws_service_discovery_http_namespace.this["edge"]
}

moved {
  from = aws_service_discovery_service.api
  to   = aws_service_discovery_service.this["api.core"]
}

moved {
  from = aws_service_discovery_service.gateway
  to   = aws_service_discovery_service.this["api.edge"]
}

moved {
  from = aws_service_discovery_service.cache
  to   = aws_service_discovery_service.this["cache.core"]
}
