//! The rules, a file each.

/// What `explain`, the docs and SARIF say about a rule.
#[derive(Debug)]
pub struct Rule {
    pub name: &'static str,
    /// One sentence: when it fires.
    pub summary: &'static str,
    /// In words, since most rules weigh what is at stake.
    pub default_severity: &'static str,
    /// Markdown under the headings `### Why it matters`, `### Example` and `### Fix`.
    pub documentation: &'static str,
}

/// In the order in which they are offered each destroy.
pub static ALL: &[&Rule] = &[];

pub fn named(name: &str) -> Option<&'static Rule> {
    ALL.iter().copied().find(|rule| rule.name == name)
}
