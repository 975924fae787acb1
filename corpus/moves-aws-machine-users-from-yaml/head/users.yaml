postfix:
  actions: ["ses:SendRawEmail"]
renovate:
  actions: ["ecr:ListImages"]
veeam:
  actions: ["s3:PutObject", "s3:AbortMultipartUpload"]
