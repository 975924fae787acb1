egress = {
  eu = { region = "europe-west1", addresses = 3 }
  us = { region = "us-east1", addresses = 2 }
}
