variable "vhosts" {
  type = map(list(string))
}
