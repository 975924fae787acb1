moved {
  from = null_resource.redirect[0]
  to   = null_resource.redirect["v1.2/index.html"]
}

moved {
  from = null_resource.redirect[1]
  to   = null_resource.redirect["items[0]"]
}

moved {
  from = null_resource.redirect[2]
  to   = null_resource.redirect["say \"hi\""]
}

moved {
  from = null_resource.redirect[3]
  to   = null_resource.redirect["$${lang}/home"]
}

moved {
  from = null_resource.redirect[4]
  to   = null_resource.redirect["café"]
}

moved {
  from = null_resource.redirect[5]
  to   = null_resource.redirect[""]
}
