moved {
  from = random_password.orders
  to   = module.database["orders"].random_password.owner
}

moved {
  from = terraform_data.orders_role
  to   = module.database["orders"].terraform_data.role
}

moved {
  from = null_resource.migrate_orders
  to   = module.database["orders"].null_resource.migrate["public"]
}

moved {
  from = random_password.people
  to   = module.database["crm"].random_password.owner
}

moved {
  from = terraform_data.people_role
  to   = module.database["crm"].terraform_data.role
}

moved {
  from = null_resource.migrate_people
  to   = module.database["crm"].null_resource.migrate["public"]
}

moved {
  from = null_resource.migrate_orders_reporting
  to   = module.database["orders"].null_resource.migrate["reporting"]
}
