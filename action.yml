name: stayput
description: Finds the Terraform destroys that are really moves, and suggests the fix on the pull request
branding:
  icon: anchor
  color: purple

inputs:
  plans:
    description: >-
      The output of `terraform show -json`, one a line: FILE, ROOT=FILE, a directory or a zip
    required: true
  name:
    description: Gives this job a summary, suggestions and a check of its own, as in a matrix
    default: ""
  token:
    description: Needs to read contents, and to write checks and pull requests
    default: ${{ github.token }}
  version:
    description: >-
      The release's tag, or `latest`. By default, a `stayput` that is on PATH is used, or else the
      release that matches this Action
    default: ""

runs:
  using: composite
  steps:
    - name: Install stayput
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        VERSION: ${{ inputs.version }}
      run: bash "$GITHUB_ACTION_PATH/action/install.sh"
    - name: Review the plans
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        NAME: ${{ inputs.name }}
        PLANS: ${{ inputs.plans }}
      run: bash "$GITHUB_ACTION_PATH/action/review.sh"
