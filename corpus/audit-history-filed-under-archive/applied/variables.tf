variable "site" {
  type = string
}
