//! The text of the blocks, as `terraform fmt` would leave it.

use std::fmt::Display;

use stayput_terraform::Address;

pub fn moved(from: &Address, to: &Address) -> String {
    format!("moved {{\n  from = {from}\n  to   = {to}\n}}\n")
}

/// Without `lifecycle`, Terraform destroys. OpenTofu before 1.10 forgets, and refuses the block.
pub fn removed(from: &Address, has_lifecycle: bool) -> String {
    let lifecycle = if has_lifecycle { "\n  lifecycle {\n    destroy = false\n  }\n" } else { "" };
    format!("removed {{\n  from = {from}\n{lifecycle}}}\n")
}

/// `for_each` is a whole expression, and `what` the `id` or `identity` argument.
pub fn import(for_each: Option<&str>, to: impl Display, what: &str) -> String {
    let for_each =
        for_each.map(|expression| format!("  for_each = {expression}\n\n")).unwrap_or_default();
    format!("import {{\n{for_each}  to = {to}\n  {what}\n}}\n")
}

/// An object of several lines, as the value of a block's argument.
pub fn object(members: &[(String, String)]) -> String {
    let width = members.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let lines: String =
        members.iter().map(|(name, value)| format!("    {name:width$} = {value}\n")).collect();
    format!("{{\n{lines}  }}")
}
