env        = "prod"
smoke_test = true
