//! Terraform's own handling of `moved`, `removed` and `import` blocks.
