name: terraform
on:
  pull_request:
    paths: ["**.tf", "**.tfvars"]
  merge_group:
jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - run: terraform plan -out tfplan
      - run: terraform show -json tfplan > plan.json
      - uses: actions/upload-artifact@v7
        with:
          name: plan
          path: plan.json
