site = "primary"
