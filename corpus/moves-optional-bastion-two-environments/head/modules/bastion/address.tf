variable "environment" {
  type = string
}

resource "random_pet" "host" {
  prefix = "bastion-${var.environment}"
}

resource "random_integer" "port" {
  min = 20000
  max = 29999
}

output "host" {
  value = "[${random_pet.host.id}.example.com]:${random_integer.port.result}"
}
