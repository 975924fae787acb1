environment = "prod"
frontends = {
  "5671" = { backend_port = 5672 }
  "8883" = { backend_port = 1883 }
}
