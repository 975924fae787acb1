moved {
  from = random_string.salt[0]
  to   = random_string.salt["phones"]
}

moved {
  from = random_string.salt[1]
  to   = random_string.salt["emails"]
}
