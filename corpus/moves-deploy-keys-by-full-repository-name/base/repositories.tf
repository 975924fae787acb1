locals {
  repositories = { for name in ["api", "web", "wiki"] : name => "git.example.com/acme/${name}" }
}
