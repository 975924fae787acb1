# For the stayput App: plans, seals the plan so that only the App can read it, and uploads it.
name: terragrunt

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
      - uses: gruntwork-io/terragrunt-action@v3 # installs the versions in mise.toml
      # Sign in to your cloud here.
      - name: Plan
        working-directory: live
        run: |
          terragrunt run --all --non-interactive \
            --out-dir "$RUNNER_TEMP/saved" --json-out-dir "$RUNNER_TEMP/plans/live" -- plan -lock=false
      - name: Seal the plan to the App's key
        env:
          # The App's public key. A fork's run gets no variables, so forks need it written out.
          RECIPIENT: ${{ vars.STAYPUT_RECIPIENT }}
        run: |
          sudo apt-get install --yes --quiet age
          find "$RUNNER_TEMP/plans" -name '*.json' | while read -r plan; do
            { echo "$GITHUB_REPOSITORY"; cat "$plan"; } | age --recipient "$RECIPIENT" --output "$plan.age"
            rm "$plan"
          done
      - uses: actions/upload-artifact@v7
        with:
          name: plans
          path: ${{ runner.temp }}/plans
          if-no-files-found: error
          retention-days: 14 # a waiver needs the plan to be there still
