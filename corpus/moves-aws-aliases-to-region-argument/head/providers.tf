provider "aws" {
  region = "eu-west-1"
}
# The aliases go once no object in the state uses them.
provider "aws" {
  alias  = "standby"
  region = "ca-central-1"
}

provider "aws" {
  alias  = "apac"
  region = "ap-southeast-2"
}
