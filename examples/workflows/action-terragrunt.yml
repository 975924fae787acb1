# Without the App: plans, and reviews the plan in the same job. Nothing is uploaded.
name: terragrunt

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  checks: write
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash # fails a step when any part of a pipe does

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: gruntwork-io/terragrunt-action@v3 # installs the versions in mise.toml
      # Sign in to your cloud here.
      - name: Plan
        working-directory: live
        run: |
          terragrunt run --all --non-interactive \
            --out-dir "$RUNNER_TEMP/saved" --json-out-dir "$RUNNER_TEMP/plans/live" -- plan -lock=false
      - uses: OWNER/stayput@v0.1.0 # the repository that you take stayput from
        with:
          plans: ${{ runner.temp }}/plans
