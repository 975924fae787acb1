moved {
  from = module.vault.random_password.key
  to   = module.vault.random_password.unseal
}
