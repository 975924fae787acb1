//! What a plan shows of its root module, and how well a module or a unit fits that.

use std::ops::Add;

use foldhash::HashMap;
use stayput_terraform::config::{Body, Expr, Module};
use stayput_terraform::plan::{Configuration, Tool};
use stayput_terraform::{Plan, Value};

use super::terragrunt::Unit;

/// A block counts for more than one of its arguments.
const BLOCK_WEIGHT: usize = 2;
/// Enough words to tell roots apart, and few enough to search a large module for.
const MAX_WORDS: usize = 96;

#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    pub agree: usize,
    pub differ: usize,
}

impl Fit {
    fn of(agrees: bool, weight: usize) -> Fit {
        if agrees { Fit { agree: weight, differ: 0 } } else { Fit { agree: 0, differ: weight } }
    }

    /// A workflow plans the merge commit, and may write files of its own, so a plan can differ a little.
    pub fn is_near(self) -> bool {
        self.agree > 0 && self.differ * 3 <= self.agree
    }
}

impl Add for Fit {
    type Output = Fit;

    fn add(self, other: Fit) -> Fit {
        Fit { agree: self.agree + other.agree, differ: self.differ + other.differ }
    }
}

/// The values that a plan's root variables were given.
pub(super) struct Variables<'p>(HashMap<String, Value<'p>>);

impl<'p> Variables<'p> {
    pub fn of(plan: &'p Plan) -> Self {
        let variables = plan.variables();
        let values = (variables.members().iter()).filter_map(|(name, variable)| {
            Some((name.to_string(), variable.get("value")?.clone()))
        });
        Variables(values.collect())
    }

    /// `None` unless the plan has the variable, and both values are plain literals.
    pub fn equals(&self, name: &str, written: &Expr) -> Option<bool> {
        Some(scalar(written)? == scalar_value(self.0.get(name)?)?)
    }
}

pub(super) struct Signature<'p> {
    pub tool: Tool,
    configuration: &'p Configuration,
    /// The root's blocks, by label. A plan with no `configuration` shows only those with instances.
    labels: Vec<&'p str>,
    variables: Variables<'p>,
}

impl<'p> Signature<'p> {
    pub fn new(plan: &'p Plan) -> Self {
        let configuration = plan.configuration();
        let mut labels: Vec<&str> = if configuration.is_known {
            configuration.root.module.declared().map(|(label, _)| label.as_str()).collect()
        } else {
            let declared = plan.changes.iter().filter(|change| change.action.is_declared());
            declared.map(|change| change.address[0].label.as_str()).collect()
        };
        labels.dedup();
        Signature { tool: plan.tool, configuration, labels, variables: Variables::of(plan) }
    }

    /// Names and constants that the root's text holds.
    pub fn words(&self) -> Vec<&'p str> {
        let mut words = Vec::new();
        let step = self.labels.len().div_ceil(MAX_WORDS).max(1);
        for &label in self.labels.iter().step_by(step) {
            words.extend(label.rsplit('.').next());
            if let Some(block) = self.configuration.root.module.get(label) {
                constants(&block.body, &mut words);
            }
        }
        sample(words)
    }

    /// Values that may be written in the root's directory: those of its providers and its variables.
    pub fn likely_words(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for provider in self.configuration.providers.values().filter(|it| it.in_root) {
            constants(&provider.body, &mut words);
        }
        for value in self.variables.0.values() {
            value.any_leaf(&mut |leaf| {
                words.extend(leaf.expose().filter(|text| is_verbatim(text)));
                false
            });
        }
        sample(words)
    }

    pub fn fit_module(&self, module: &Module) -> Fit {
        let Configuration { root, providers, is_known } = self.configuration;
        let mut fit = Fit::default();
        for label in &self.labels {
            let written = module.get(label);
            fit = fit + Fit::of(written.is_some(), BLOCK_WEIGHT);
            if let (Some(planned), Some(written)) = (root.module.get(label), written) {
                fit = fit + fit_body(&planned.body, &written.body);
            }
        }
        if *is_known {
            // Plans leave out checks and ephemeral resources, or some versions' do.
            let is_shown = |it: &str| !it.starts_with("check.") && !it.starts_with("ephemeral.");
            let labels = module.declared().map(|(label, _)| label).filter(|label| is_shown(label));
            fit.differ += labels.filter(|it| root.module.get(it).is_none()).count() * BLOCK_WEIGHT;
        }
        for written in module.blocks("provider") {
            let alias = written.body.get("alias").and_then(Expr::as_text);
            let key = Vec::from_iter(written.labels.iter().map(|it| it.as_str()).chain(alias));
            if let Some(planned) = providers.get(&key.join(".")) {
                fit = fit + fit_body(&planned.body, &written.body);
            }
        }
        fit
    }

    /// Terragrunt lets inputs go unused, so one that the plan lacks tells only against a unit's own,
    /// and only where there is no module to judge by.
    pub fn fit_inputs(&self, unit: &Unit, has_module: bool) -> Fit {
        let fit = |(name, (written, is_own))| match self.variables.equals(name, written) {
            Some(agrees) => Fit::of(agrees, 1),
            None if self.variables.0.contains_key(name) => Fit::of(true, usize::from(is_own)),
            None => Fit::of(false, usize::from(is_own && !has_module)),
        };
        unit.inputs().into_iter().map(fit).fold(Fit::default(), Add::add)
    }
}

fn fit_body(planned: &Body, written: &Body) -> Fit {
    let fit = |name: &str, planned: &Expr| match written.get(name) {
        Some(written) => fit_expr(planned, written),
        None => {
            let Expr::List(items) = planned else {
                return Fit::of(false, usize::from(scalar(planned).is_some()));
            };
            let nested = items.iter().zip(written.blocks(name)).flat_map(|(planned, block)| {
                members(planned).filter_map(|(name, it)| Some(fit_expr(it, block.body.get(name)?)))
            });
            nested.fold(Fit::default(), Add::add)
        }
    };
    planned.attributes.iter().map(|it| fit(&it.name, &it.expr)).fold(Fit::default(), Add::add)
}

/// Compares what is literal on both sides.
fn fit_expr(planned: &Expr, written: &Expr) -> Fit {
    match (planned, written) {
        (Expr::Object(_), Expr::Object(_)) => {
            let written: HashMap<_, _> = members(written).collect();
            let fit = |(name, it)| written.get(name).map(|written| fit_expr(it, written));
            members(planned).filter_map(fit).fold(Fit::default(), Add::add)
        }
        // A set comes back in another order.
        (Expr::List(planned), Expr::List(written)) => {
            let sorted = |items| literals(items).map(|mut it| (it.sort_unstable(), it).1);
            match (sorted(planned), sorted(written)) {
                (Some(planned), Some(written)) => Fit::of(planned == written, 1),
                _ => Fit::default(),
            }
        }
        (Expr::Mix(references), _) if !references.is_empty() && scalar(written).is_some() => {
            Fit::of(false, 1)
        }
        _ => {
            scalar(planned).zip(scalar(written)).map_or(Fit::default(), |(a, b)| Fit::of(a == b, 1))
        }
    }
}

fn literals(items: &[Expr]) -> Option<Vec<&str>> {
    items.iter().map(scalar).collect()
}

fn members(object: &Expr) -> impl Iterator<Item = (&str, &Expr)> {
    let members = if let Expr::Object(members) = object { members.as_slice() } else { &[] };
    members.iter().filter_map(|(name, value)| Some((name.as_text()?, value)))
}

/// The text of a literal, since `"3"` and `3` are one value once converted. Text with a line break
/// may be a heredoc, whose indentation and line ends differ.
fn scalar(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Text(text) if !text.contains('\n') => Some(text),
        Expr::Number(digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => Some(digits),
        Expr::Bool(value) => Some(truth(*value)),
        _ => None,
    }
}

fn scalar_value<'v>(value: &'v Value) -> Option<&'v str> {
    if let Value::Bool(value) = value { Some(truth(*value)) } else { value.expose() }
}

fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

fn constants<'b>(body: &'b Body, words: &mut Vec<&'b str>) {
    for attribute in &body.attributes {
        attribute.expr.walk(&mut |expr| words.extend(expr.as_text().filter(|it| is_verbatim(it))));
    }
}

/// Whether the source has to spell the text just so, with no escape.
fn is_verbatim(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" ._-/:@".contains(&byte);
    !text.is_empty() && text.bytes().all(is_plain)
}

fn sample(mut words: Vec<&str>) -> Vec<&str> {
    words.sort_unstable();
    words.dedup();
    let step = words.len().div_ceil(MAX_WORDS).max(1);
    words.into_iter().step_by(step).collect()
}
