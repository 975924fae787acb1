removed {
  from = google_pubsub_topic.parcels

  lifecycle {
    destroy = false
  }
}

removed {
  from = google_secret_manager_secret.carrier

  lifecycle {
    destroy = false
  }
}
