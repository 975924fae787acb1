teams = {
  data        = { channel = "C0100", pager = false }
  reliability = { channel = "C0217", pager = true }
  frontend    = { channel = "C0342", pager = true }
  security    = { channel = "C0951", pager = false }
}
