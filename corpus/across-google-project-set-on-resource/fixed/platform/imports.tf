import {
  to = google_pubsub_topic.workload["parcel-events"]
  id = "projects/acme-logistics/topics/parcel-events"
}

import {
  to = google_secret_manager_secret.carrier_api_key
  id = "projects/acme-logistics/secrets/carrier-api-key"
}
