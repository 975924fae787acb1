moved {
  from = random_uuid.node[0]
  to   = module.agent["web-1"].random_uuid.node
}

moved {
  from = random_password.enrolment[0]
  to   = module.agent["web-1"].random_password.token
}

moved {
  from = terraform_data.agent_config[0]
  to   = module.agent["web-1"].terraform_data.config
}

moved {
  from = random_uuid.node[1]
  to   = module.agent["db-1"].random_uuid.node
}

moved {
  from = random_password.enrolment[1]
  to   = module.agent["db-1"].random_password.token
}

moved {
  from = terraform_data.agent_config[1]
  to   = module.agent["db-1"].terraform_data.config
}

moved {
  from = random_uuid.node[2]
  to   = module.agent["cache-1"].random_uuid.node
}

moved {
  from = random_password.enrolment[2]
  to   = module.agent["cache-1"].random_password.token
}

moved {
  from = terraform_data.agent_config[2]
  to   = module.agent["cache-1"].terraform_data.config
}
