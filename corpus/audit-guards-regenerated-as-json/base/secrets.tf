resource "random_bytes" "data_key" {
  length = 32

  lifecycle {
    prevent_destroy = true
  }
}

resource "random_id" "installation" {
  byte_length = 8

  lifecycle {
    prevent_destroy = true
  }
}

moved {
  from = random_bytes.key
  to   = random_bytes.data_key
}
