provider "google" {
  project = "acme-sandbox"
  region  = "europe-west1"
}
