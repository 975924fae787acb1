teams = {
  data = { channel = "C0100", pager = false }
  ops  = { channel = "C0217", pager = true }
  web  = { channel = "C0342", pager = true }
  qa   = { channel = "C0488", pager = false }
}
