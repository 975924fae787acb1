environment = "prod-dr"
