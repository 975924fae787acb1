# For the stayput App: plans, seals the plan so that only the App can read it, and uploads it.
name: opentofu

on:
  pull_request:
  merge_group:

permissions:
  contents: read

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
      - uses: opentofu/setup-opentofu@v2
        with:
          tofu_wrapper: false # the wrapper copies the plan into the step's outputs
      # Sign in to your cloud here.
      - name: Plan
        run: |
          tofu init -input=false
          tofu plan -input=false -lock=false -out tfplan
      - name: Seal the plan to the App's key
        env:
          # The App's public key. A fork's run gets no variables, so forks need it written out.
          RECIPIENT: ${{ vars.STAYPUT_RECIPIENT }}
        run: |
          sudo apt-get install --yes --quiet age
          { echo "$GITHUB_REPOSITORY"; tofu show -json tfplan; } |
            age --recipient "$RECIPIENT" --output plan.json.age
      - uses: actions/upload-artifact@v7
        with:
          name: plan
          path: plan.json.age
          if-no-files-found: error
          retention-days: 14 # a waiver needs the plan to be there still
