locals {
  sandboxes = {
    demo     = { name = "demo", owner = "sales", range = "10.0.1.0/24" }
    poc      = { name = "trials", owner = "research", range = "10.0.2.0/24" }
    training = { name = "training", owner = "people", range = "10.0.1.0/24" }
  }
}
