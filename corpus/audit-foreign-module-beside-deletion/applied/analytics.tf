module "analytics" {
  source = "./modules/login"
}
