vhosts = {
  billing = ["api", "worker"]
  events  = ["monitor", "worker"]
}
