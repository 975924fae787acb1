moved {
  from = null_resource.step_1
  to   = null_resource.search_extension
}

moved {
  from = null_resource.step_3
  to   = null_resource.reporting_schema
}
