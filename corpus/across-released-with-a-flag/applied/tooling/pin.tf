import {
  to = random_uuid.licence[0]
  id = "9d47b2c6-0f3e-4a81-b7d5-62c8e1f09a34"
}
