variable "environment" {
  type = string
}

variable "hourly" {
  type = bool
}

variable "daily_retention" {
  type = number
}
