//! The strings in a value, and whole words in a string.

use stayput_terraform::Value;

/// Visits each string and number that is not empty, those in a JSON document too, with its place.
/// `step` gives a member's place from its object's and its name.
pub fn each_text<P: Copy>(
    value: &Value,
    start: P,
    step: fn(P, &str) -> P,
    mut visit: impl FnMut(P, &str),
) {
    walk(value, start, step, &mut |place, text| match Value::document(text) {
        Some(document) => walk(&document, place, step, &mut visit),
        None => visit(place, text),
    });
}

fn walk<P: Copy>(value: &Value, at: P, step: fn(P, &str) -> P, visit: &mut impl FnMut(P, &str)) {
    value.items().iter().for_each(|item| walk(item, at, step, visit));
    value.members().iter().for_each(|(name, member)| walk(member, step(at, name), step, visit));
    if let Some(text) = value.expose().filter(|text| !text.is_empty()) {
        visit(at, text);
    }
}

/// Whether what stands between these two is whole words.
pub fn are_edges(before: &str, after: &str) -> bool {
    !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
}
