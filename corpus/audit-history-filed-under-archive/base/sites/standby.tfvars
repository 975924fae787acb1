site = "standby"
