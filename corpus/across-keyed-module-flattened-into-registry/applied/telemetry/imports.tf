import {
  to = module.site["north"].random_uuid.this
  id = "0b6f3c1e-52d7-4a89-9c14-7e2a5d8b3f60"
}

import {
  to = module.site["south"].random_uuid.this
  id = "c49e7a25-1f83-4d06-b7e2-95a0c3d16b48"
}
