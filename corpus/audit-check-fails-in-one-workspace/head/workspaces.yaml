finance:
  seats: 12
  retention_days: 365
support:
  seats: 40
  retention_days: 90
training:
  seats: 25
  retention_days: 7
