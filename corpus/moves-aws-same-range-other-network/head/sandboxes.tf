locals {
  sandboxes = {
    load     = { name = "load-tests", owner = "quality", range = "10.0.128.0/17" }
    training = { name = "training", owner = "people", range = "10.0.1.0/24" }
    trials   = { name = "trials", owner = "research", range = "10.0.2.0/24" }
  }
}
