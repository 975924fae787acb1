environment = "staging"
frontends   = { "8883" = { backend_port = 1883 } }
