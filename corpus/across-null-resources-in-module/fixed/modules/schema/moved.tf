moved {
  from = null_resource.step
  to   = terraform_data.migration
}
