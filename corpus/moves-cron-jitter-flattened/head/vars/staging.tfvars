jobs = {
  database = ["backup", "vacuum"]
  search   = ["backup"]
}
