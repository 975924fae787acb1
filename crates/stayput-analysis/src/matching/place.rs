//! The account, project and region of an object, where its own attributes leave them to the provider.

use std::cell::RefCell;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::Value;
use stayput_terraform::config::Expr;
use stayput_terraform::plan::Change;

use crate::eval::Evaluator;
use crate::hash;
use crate::providers::normalise::is_project_number;
use crate::providers::roles::is_place;
use crate::stack::{ObjectId, Stack};

const FACETS: [&str; 3] = ["account", "project", "region"];

/// A hash for each of [`FACETS`] that is known.
type Place = [Option<u64>; 3];

pub struct Places<'a> {
    stacks: &'a [Stack<'a>],
    /// With one configuration of each provider in one plan, everything is in one place.
    can_differ: bool,
    by_provider: RefCell<HashMap<(usize, &'a str), Place>>,
}

impl<'a> Places<'a> {
    pub fn new(stacks: &'a [Stack<'a>]) -> Self {
        let has_aliases = |stack: &Stack| {
            stack.plan.configuration().providers.keys().any(|key| key.contains(['.', ':']))
        };
        Places {
            stacks,
            can_differ: stacks.len() > 1 || stacks.iter().any(has_aliases),
            by_provider: RefCell::default(),
        }
    }

    /// What is seen to differ between where an object is and where another will be.
    pub fn difference(&self, old: ObjectId, new: ObjectId) -> Option<&'static str> {
        (self.can_differ && old != new).then(|| self.compare(old, new))?
    }

    /// The same where the two may be one entry, as for an import.
    pub fn compare(&self, old: ObjectId, new: ObjectId) -> Option<&'static str> {
        let [(from, before), (to, after)] = [old, new].map(|id| {
            let stack = &self.stacks[id.stack - self.stacks[0].index];
            (stack, &stack.plan.changes[id.change])
        });
        let provider = provider_key(to, after)?;
        let was = of_existing(before);
        let configured = *self
            .by_provider
            .borrow_mut()
            .entry((new.stack, provider))
            .or_insert_with(|| of_provider(to, provider));
        let own = of_values(after.after());
        let is_set = |facet: &str| {
            to.plan
                .configuration()
                .block(&after.address)
                .is_some_and(|it| it.body.get(facet).is_some())
        };
        let will = |at: usize| own[at].or(configured[at].filter(|_| !is_set(FACETS[at])));
        if let Some(at) =
            (0..FACETS.len()).find(|&at| was[at].zip(will(at)).is_some_and(|(a, b)| a != b))
        {
            return Some(FACETS[at]);
        }
        // Two configurations with other credentials are two accounts, unless they are seen to share one.
        let shares_account = (0..2).any(|at| was[at].is_some() && was[at] == will(at));
        let former = (old.stack == new.stack && old != new && !shares_account)
            .then(|| former_provider(from, before))??;
        let credentials = |key: &str| {
            let arguments = to.plan.configuration().providers.get(key)?.body.attributes.iter();
            let telling =
                arguments.filter(|it| !is_place(&it.name) && !it.name.starts_with("default_"));
            Some(telling.map(|it| (&it.name, &it.expr)).collect::<Vec<_>>())
        };
        (credentials(&former)? != credentials(provider)?).then_some("provider")
    }
}

fn provider_key<'a>(stack: &Stack<'a>, change: &Change) -> Option<&'a str> {
    let module = stack.plan.configuration().module(change.address.parent())?;
    module.provider_keys.get(change.address.label()).map(SmolStr::as_str)
}

/// The root module's provider configuration that the base gave an object.
fn former_provider(stack: &Stack, change: &Change) -> Option<String> {
    let (base, address) = (stack.base()?, change.stored_address());
    let written = |expr: &Expr| expr.as_literal_reference().or(expr.as_text().map(str::to_owned));
    let default = address.kind().split('_').next()?.to_owned();
    let mut name = base.block(address)?.body.get("provider").map_or(Some(default), written)?;
    for depth in (1..address.len()).rev() {
        if let Some(Expr::Object(passed)) = base.block(&address[..depth])?.body.get("providers") {
            name =
                written(&passed.iter().find(|(key, _)| written(key).as_ref() == Some(&name))?.1)?;
        }
    }
    Some(name)
}

fn of_existing(change: &Change) -> Place {
    let (values, identity) = (of_values(change.before()), of_values(&change.before_identity()));
    [values[0].or(identity[0]), values[1], values[2]]
}

fn of_values(values: &Value) -> Place {
    let arn = values.expose_member("arn");
    let in_arn =
        |at: usize| arn?.split(':').nth(at).filter(|part| !part.is_empty() && *part != "aws");
    let subscription = values
        .expose_member("id")
        .and_then(|id| id.strip_prefix("/subscriptions/")?.split('/').next());
    let account =
        values.expose_member("account_id").filter(|id| id.len() == 12 && id.parse::<u64>().is_ok());
    let region = values.expose_member("region").or(in_arn(3));
    let project = values.expose_member("project").filter(|it| !is_project_number(it));
    [in_arn(4).or(subscription).or(account), project, region].map(|it| it.map(digest))
}

fn of_provider<'a>(stack: &'a Stack<'a>, key: &str) -> Place {
    let configuration = stack.plan.configuration().providers.get(key).filter(|it| it.in_root);
    let mut evaluator = Evaluator::for_plan(stack);
    let mut argument = |path: &[&str]| {
        let first =
            |expr: &'a Expr| if let Expr::List(items) = expr { items.first() } else { Some(expr) };
        let mut expr = first(configuration?.body.get(path[0])?)?;
        if let (Expr::Object(members), Some(name)) = (expr, path.get(1)) {
            expr = &members.iter().find(|(key, _)| key.as_text() == Some(name))?.1;
        }
        evaluator.root_text(expr)
    };
    let role =
        argument(&["assume_role", "role_arn"]).and_then(|arn| Some(arn.split(':').nth(4)?.into()));
    let stated = role
        .or_else(|| argument(&["allowed_account_ids"]))
        .or_else(|| argument(&["subscription_id"]));
    // Otherwise the objects that this configuration manages already show its account.
    let seen = || {
        let existing = stack.objects().map(|(_, change)| change).filter(|it| it.is_stored());
        existing
            .filter(|it| provider_key(stack, it) == Some(key))
            .take(50)
            .find_map(|it| of_existing(it)[0])
    };
    let [project, region] =
        ["project", "region"].map(|name| argument(&[name]).map(|it| digest(&it)));
    [stated.map(|it| digest(&it)).or_else(seen), project, region]
}

fn digest(text: &str) -> u64 {
    hash::of(text.rsplit('/').next().unwrap_or(text).to_ascii_lowercase())
}
