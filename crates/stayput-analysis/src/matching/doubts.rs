//! Signs that an import takes in another object than the one that its block describes.

use std::collections::BTreeSet;

use stayput_terraform::Value;

use super::comparison::Effect;
use super::matcher::Matcher;

/// Words for the same stage of deployment.
const STAGES: [&[&str]; 4] = [
    &["dev", "development", "sandbox"],
    &["test", "qa"],
    &["staging", "stage", "stg", "uat"],
    &["prod", "production", "prd"],
];

impl<'a> Matcher<'a> {
    /// Bringing a hand-made object into line changes its settings, but not who or where it is.
    pub fn doubts(&self, node: usize) -> Vec<&'a str> {
        let (id, change) = (self.population.news[node].id, self.population.news[node].change);
        let differing = self.compare(node, node).differing.into_iter().filter(|&(name, effect)| {
            let [before, after] = [change.before(), change.after()]
                .map(|it| it.get(name).map(homes).unwrap_or_default());
            effect > Effect::Updates
                || (!before.is_empty() && !after.is_empty() && before.is_disjoint(&after))
        });
        self.places.compare(id, id).into_iter().chain(differing.map(|(name, _)| name)).collect()
    }
}

/// The subscriptions, accounts and stages that a value mentions.
fn homes(value: &Value) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for text in value.texts().into_iter().map(str::to_ascii_lowercase) {
        let subscription =
            text.strip_prefix("/subscriptions/").and_then(|rest| rest.split('/').next());
        let account = text
            .strip_prefix("arn:")
            .and_then(|rest| rest.split(':').nth(3))
            .filter(|it| it.len() == 12);
        match subscription.or(account) {
            Some(home) => _ = found.insert(home.to_owned()),
            None => found.extend(
                (text.split(|c: char| !c.is_ascii_alphanumeric()))
                    .filter_map(|word| STAGES.iter().find(|stage| stage.contains(&word)))
                    .map(|stage| stage[0].to_owned()),
            ),
        }
    }
    found
}
