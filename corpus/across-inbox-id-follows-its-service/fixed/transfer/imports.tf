import {
  to = module.inbox.random_id.name
  id = "inbox-,q1Zx9kA"
}
