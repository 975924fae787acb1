moved {
  from = aws_cognito_user_pool.external
  to   = module.storefront.aws_cognito_user_pool.this
}

moved {
  from = aws_cognito_user_pool_client.external
  to   = module.storefront.aws_cognito_user_pool_client.this["web"]
}

moved {
  from = aws_cognito_user_group.external
  to   = module.storefront.aws_cognito_user_group.admins
}

moved {
  from = aws_cognito_user_pool.internal
  to   = module.back_office.aws_cognito_user_pool.this
}

moved {
  from = aws_cognito_user_pool_client.internal
  to   = module.back_office.aws_cognito_user_pool_client.this["web"]
}

moved {
  from = aws_cognito_user_group.internal
  to   = module.back_office.aws_cognito_user_group.admins
}
