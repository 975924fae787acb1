domain = "example.com"
sites = {
  ams = { city = "amsterdam" }
  dub = { city = "dublin" }
  mad = { city = "madrid" }
}
