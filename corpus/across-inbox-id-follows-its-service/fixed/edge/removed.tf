removed {
  from = random_id.transfer_inbox

  lifecycle {
    destroy = false
  }
}
