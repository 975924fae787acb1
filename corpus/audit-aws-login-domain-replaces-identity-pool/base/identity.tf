resource "aws_cognito_identity_pool" "players" {
  identity_pool_name               = "players"
  allow_unauthenticated_identities = false
  developer_provider_name          = "login.example.net"
}

output "identity_pool_id" {
  value = aws_cognito_identity_pool.players.id
}
