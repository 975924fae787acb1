use std::sync::Arc;

use foldhash::HashSet;

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::ledger::{Draft, Ledger};
use crate::stack::ObjectId;
use crate::words::{agree, grouped, list, pair_command, subject};

pub static RULE: Rule = Rule {
    name: "ambiguous-move",
    summary: "A destroy has candidates that the evidence cannot tell apart.",
    default_severity: "error",
    documentation: "\
### Why it matters

The objects are probably meant to survive, but a wrong pairing is worse than the destroy, so stayput
does not guess.

### Example

```diff
 resource \"random_password\" \"token\" {
-  count    = 2
+  for_each = toset([\"blue\", \"green\"])
```

### Fix

Say which is which, and stayput writes the blocks:

```sh
stayput fix --pair 'random_password.token[0]=random_password.token[\"blue\"]' plan.json
```

If the objects are meant to go, waive the finding.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let tied = ledger
        .open_losses(context)
        .into_iter()
        .filter_map(|id| Some((id, context.matching.ties.get(&id)?)));
    for group in grouped(tied, |(id, _)| (id.stack, context.address(*id).block())) {
        let ids: Vec<_> = group.iter().map(|(id, _)| *id).collect();
        let (mut lists, mut once) = (HashSet::default(), HashSet::default());
        let distinct = group.iter().filter(|(_, candidates)| lists.insert(Arc::as_ptr(candidates)));
        let candidates: Vec<ObjectId> =
            distinct.flat_map(|(_, it)| it.iter().copied()).filter(|&id| once.insert(id)).collect();
        let (subject, is) = (subject(context, &ids), agree(ids.len(), "is", "are"));
        let message = format!(
            "{subject} {is} destroyed, and the evidence cannot tell which new object is which"
        );
        let example = pair_command(context.address(ids[0]), "CANDIDATE");
        let details = vec![
            format!(
                "{} {}",
                agree(candidates.len(), "The candidate is", "The candidates are"),
                list(candidates.iter().map(|&id| context.target(id)))
            ),
            format!("Say which is which, as with {example}"),
        ];
        // Many blocks can share one crowd of candidates, which only the first of them lists.
        let unlisted: Vec<_> = candidates
            .iter()
            .copied()
            .filter(|&id| candidates.len() <= 64 || !ledger.is_explained(id))
            .collect();
        let draft = Draft::new(&RULE, Severity::Error, message).about(
            context,
            [ids, unlisted].concat(),
            candidates[0],
        );
        ledger.file(Draft { details, ..draft });
    }
}
