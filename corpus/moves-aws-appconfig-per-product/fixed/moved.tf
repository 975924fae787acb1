moved {
  from = aws_appconfig_application.app[0]
  to   = module.storefront.aws_appconfig_application.this
}

moved {
  from = aws_ssm_parameter.app_id[0]
  to   = module.storefront.aws_ssm_parameter.id
}

moved {
  from = aws_appconfig_configuration_profile.profile[0]
  to   = module.storefront.aws_appconfig_configuration_profile.this["flags"]
}

moved {
  from = aws_appconfig_configuration_profile.profile[1]
  to   = module.storefront.aws_appconfig_configuration_profile.this["limits"]
}

moved {
  from = aws_appconfig_application.app[1]
  to   = module.checkout.aws_appconfig_application.this
}

moved {
  from = aws_ssm_parameter.app_id[1]
  to   = module.checkout.aws_ssm_parameter.id
}

moved {
  from = aws_appconfig_configuration_profile.profile[2]
  to   = module.checkout.aws_appconfig_configuration_profile.this["flags"]
}

moved {
  from = aws_appconfig_configuration_profile.profile[3]
  to   = module.checkout.aws_appconfig_configuration_profile.this["limits"]
}
