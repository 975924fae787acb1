env        = "dev"
smoke_test = false
