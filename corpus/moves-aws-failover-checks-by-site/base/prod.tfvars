domain = "example.com"
sites  = ["dublin", "amsterdam", "madrid"]
