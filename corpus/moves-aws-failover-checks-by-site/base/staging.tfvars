domain = "staging.example.com"
sites  = ["dublin", "amsterdam"]
