mod invalid;
mod misses;
mod removals;

use std::ops::Range;

use stayput_terraform::Address;
use stayput_terraform::config::Block;

use super::Rule;

pub static RULE: Rule = Rule {
    name: "broken-move",
    summary: "A `moved` or `removed` block that this change adds is invalid or misses its object.",
    default_severity: "error",
    documentation: "\
### Why it matters

Terraform accepts a `from` that matches nothing, and a `to` that nothing declares, without a word.
The object is destroyed although the change looks careful. The usual causes are a typo, a missing
instance key, and a block in the wrong module. Quoted addresses stop the plan altogether.

### Example

```hcl
moved {
  from = aws_subnet.pubilc
  to   = aws_subnet.edge
}
```

### Fix

Correct the block, or run `stayput fix`. Do not add a second block beside it: Terraform refuses two
blocks with the same `from` or the same `to`.
",
    check: |context, ledger| {
        invalid::check(context, ledger);
        misses::check(context, ledger);
    },
};

/// Puts an address in place of a block's `from` or `to`.
fn rewrite<'a>(
    block: &'a Block,
    end: &str,
    address: &Address,
) -> Option<(&'a Block, Range<usize>, String)> {
    let text = address.to_string();
    let text = if block.file.ends_with(".json") {
        serde_json::Value::from(text).to_string()
    } else {
        text
    };
    Some((block, block.body.attribute(end)?.span.clone(), text))
}
