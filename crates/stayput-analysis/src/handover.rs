//! Finds the objects that a plan imports in the states that already hold them.

use foldhash::{HashMap, HashSet};
use stayput_terraform::plan::Change;

use crate::matching::{Places, are_separate};
use crate::providers::equivalents;
use crate::providers::normalise::Spelling;
use crate::stack::{ObjectId, Stack};

/// Pairs of the holder and the import.
pub fn find<'a>(stacks: &'a [Stack<'a>]) -> Vec<(ObjectId, ObjectId)> {
    let objects = || stacks.iter().flat_map(Stack::objects);
    let mut imports: HashMap<String, Vec<(ObjectId, &Change)>> = HashMap::default();
    let mut kinds = HashSet::default();
    for (id, change) in objects().filter(|(_, change)| change.importing) {
        kinds.insert(change.address.kind());
        identity(change)
            .into_iter()
            .for_each(|identity| imports.entry(identity).or_default().push((id, change)));
    }
    if imports.is_empty() {
        return Vec::new();
    }
    let places = Places::new(stacks);
    let mut spellings: HashMap<&str, Vec<String>> = HashMap::default();
    let mut found = Vec::new();
    for (holder, held) in objects().filter(|(_, change)| change.is_stored() && !change.deposed) {
        let imported_as = spellings.entry(held.address.kind()).or_insert_with_key(|kind| {
            let all = equivalents::successors(kind).into_iter().chain([(*kind).to_owned()]);
            all.filter(|kind| kinds.contains(&**kind)).collect()
        });
        let Some(same) = (!imported_as.is_empty()).then(|| imports.get(&identity(held)?)).flatten()
        else {
            continue;
        };
        let is_same = |(import, change): &&(ObjectId, &Change)| {
            let is_rival = are_separate(&stacks[holder.stack], &stacks[import.stack])
                || (holder.stack == import.stack && !held.action.is_declared());
            is_rival
                && imported_as.iter().any(|it| it == change.address.kind())
                && places.difference(holder, *import).is_none()
        };
        found.extend(same.iter().filter(is_same).map(|&(import, _)| (holder, import)));
    }
    found
}

/// What tells an object from all others of its type, in whichever state.
fn identity(change: &Change) -> Option<String> {
    let member = |name| change.before().expose_member(name);
    // A password's ID is always `none`.
    let text = member("arn").or(member("id").filter(|id| *id != "none")).or(member("result"))?;
    Some(Spelling::of(change.address.kind()).fold(text).into_owned())
}
