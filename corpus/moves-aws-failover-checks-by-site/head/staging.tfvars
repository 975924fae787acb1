domain = "staging.example.com"
sites = {
  ams = { city = "amsterdam" }
  dub = { city = "dublin" }
}
