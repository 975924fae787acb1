# Without the App: plans, and reviews the plan in the same job. Nothing is uploaded.
name: terraform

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
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false # the wrapper copies the plan into the step's outputs
      # Sign in to your cloud here.
      - name: Plan
        run: |
          terraform init -input=false
          terraform plan -input=false -lock=false -out tfplan
          terraform show -json tfplan > plan.json
      - uses: OWNER/stayput@v0.1.0 # the repository that you take stayput from
        with:
          plans: plan.json
