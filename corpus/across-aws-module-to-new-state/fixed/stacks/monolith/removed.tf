removed {
  from = module.nightly

  lifecycle {
    destroy = false
  }
}
