environment = "prod"
frontends = {
  amqp = { port = 5671, backend_port = 5672 }
  mqtt = { port = 8883, backend_port = 1883 }
}
