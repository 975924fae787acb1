locals {
  segments = {
    analytics = {
      cidr   = "10.41.0.0/16"
      domain = "rd-200"
    }
    payments = {
      cidr   = "10.40.0.0/16"
      domain = "rd-100"
    }
  }
}
