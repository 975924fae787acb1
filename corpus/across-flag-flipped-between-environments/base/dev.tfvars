env        = "dev"
smoke_test = true
