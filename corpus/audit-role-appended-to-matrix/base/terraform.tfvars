databases = ["orders", "catalog", "ledger"]
roles     = ["reader", "writer"]
