locals {
  repositories = { for name in ["acme/api", "acme/web", "labs/api"] : name => "git.example.com/${name}" }
}
