env        = "prod"
smoke_test = false
