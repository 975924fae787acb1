environment = "staging"
frontends   = { mqtt = { port = 8883, backend_port = 1883 } }
