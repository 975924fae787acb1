locals {
  segments = {
    blue = {
      cidr   = "10.40.0.0/16"
      domain = "rd-100"
    }
    green = {
      cidr   = "10.41.0.0/16"
      domain = "rd-200"
    }
  }
}
