variable "environment" {
  type = string
}

variable "tiers" {
  type = map(object({
    suffix = string
    rules  = map(object({ schedule = string, keep = number }))
  }))
}
