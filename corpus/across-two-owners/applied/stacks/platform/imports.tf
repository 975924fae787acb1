import {
  to = random_uuid.installation
  id = "0b6f4c1e-92d7-4a35-8c60-5e1f7a3d9b24"
}
