import {
  to = module.realms.random_uuid.this["eu"]
  id = "7d3a9e52-64c1-4f0b-b8a6-3e5c1d907f24"
}
