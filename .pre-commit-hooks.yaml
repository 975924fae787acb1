# pre-commit cannot build a Cargo workspace, so the hook runs the `stayput` on the PATH.
- id: stayput
  name: stayput
  description: Finds renamed blocks, edited keys and dropped guards that would destroy objects.
  entry: stayput check --base HEAD
  language: system
  files: '\.(tf|tofu|tfvars)(\.json)?$'
  pass_filenames: false
  require_serial: true
  stages: [pre-commit]
