//! A plan's `configuration`, in the same terms as source files. It stands in for the source of
//! remote modules, but lacks locals, `dynamic` blocks, `lifecycle` and the blocks that move state.

use foldhash::HashMap;
use serde::Deserialize;
use serde_json::value::RawValue;
use smol_str::{SmolStr, format_smolstr};

use crate::config::{Attribute, Block, Body, Expr, Module};
use crate::value::Members;
use crate::{Step, Value};

#[derive(Default)]
pub struct Configuration {
    pub root: PlannedModule,
    /// By the key that [`PlannedModule::provider_keys`] gives, such as `aws.replica`.
    pub providers: HashMap<String, ProviderConfig>,
    /// False when the plan has no `configuration`, so that nothing follows from a block's absence.
    pub is_known: bool,
}

pub struct ProviderConfig {
    pub body: Body,
    /// Its expressions refer to the root module's variables.
    pub in_root: bool,
    pub version_constraint: String,
}

#[derive(Default)]
pub struct PlannedModule {
    pub module: Module,
    /// By the label of their call, such as `module.network`.
    pub children: HashMap<SmolStr, PlannedModule>,
    /// Each resource's provider configuration, by label.
    pub provider_keys: HashMap<SmolStr, SmolStr>,
}

impl Configuration {
    /// The module that these calls lead to.
    pub fn module(&self, calls: &[Step]) -> Option<&PlannedModule> {
        calls.iter().try_fold(&self.root, |module, call| module.children.get(&call.label))
    }

    /// The resource or module block of an address.
    pub fn block(&self, address: &[Step]) -> Option<&Block> {
        let (last, calls) = address.split_last()?;
        self.module(calls)?.module.get(&last.label)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wire<'a> {
    #[serde(borrow)]
    provider_config: Members<'a, Item<'a>>,
    root_module: WireModule<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WireModule<'a> {
    #[serde(borrow)]
    resources: Vec<Item<'a>>,
    module_calls: Members<'a, Item<'a>>,
    outputs: Members<'a, Item<'a>>,
    variables: Members<'a, Item<'a>>,
}

/// The union of what resources, calls, providers, outputs and variables have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Item<'a> {
    address: String,
    provider_config_key: String,
    module_address: String,
    version_constraint: String,
    source: Option<String>,
    sensitive: bool,
    depends_on: Vec<String>,
    #[serde(borrow)]
    expressions: Option<&'a RawValue>,
    expression: Option<&'a RawValue>,
    default: Option<&'a RawValue>,
    count_expression: Option<&'a RawValue>,
    for_each_expression: Option<&'a RawValue>,
    module: Option<Box<WireModule<'a>>>,
}

pub(super) fn read(raw: &RawValue) -> Option<Configuration> {
    let wire: Wire = serde_json::from_str(raw.get()).ok()?;
    let providers = wire.provider_config.0.into_iter().map(|(key, item)| {
        let (body, in_root) = (item.body(), item.module_address.is_empty());
        (
            key.into_owned(),
            ProviderConfig { body, in_root, version_constraint: item.version_constraint },
        )
    });
    Some(Configuration {
        providers: providers.collect(),
        root: wire.root_module.into(),
        is_known: true,
    })
}

impl From<WireModule<'_>> for PlannedModule {
    fn from(wire: WireModule) -> Self {
        let mut planned = PlannedModule::default();
        let mut declare = |label: SmolStr, item: &Item| {
            planned.module.declare(label, Block { body: item.body(), ..Block::default() });
        };
        for (prefix, items) in
            [("output", &wire.outputs), ("var", &wire.variables), ("module", &wire.module_calls)]
        {
            items
                .0
                .iter()
                .for_each(|(name, item)| declare(format_smolstr!("{prefix}.{name}"), item));
        }
        wire.resources.iter().for_each(|item| declare(item.address.as_str().into(), item));
        for item in wire.resources {
            planned.provider_keys.insert(item.address.into(), item.provider_config_key.into());
        }
        for (name, call) in wire.module_calls.0 {
            let child = call.module.map(|module| (*module).into()).unwrap_or_default();
            planned.children.insert(format_smolstr!("module.{name}"), child);
        }
        planned
    }
}

impl Item<'_> {
    fn body(&self) -> Body {
        let parse = |raw: Option<&RawValue>, lower: fn(&Value) -> Expr| {
            raw.and_then(Value::from_raw).map(|it| lower(&it))
        };
        let arguments = self.expressions.and_then(Value::from_raw).unwrap_or_default();
        let dependencies =
            || Expr::List(self.depends_on.iter().filter_map(|it| Expr::parse(it)).collect());
        let special = [
            ("count", parse(self.count_expression, expression)),
            ("for_each", parse(self.for_each_expression, expression)),
            ("value", parse(self.expression, expression)),
            ("default", parse(self.default, Expr::constant)),
            ("source", self.source.as_ref().map(|source| Expr::Text(source.into()))),
            ("sensitive", self.sensitive.then_some(Expr::Bool(true))),
            ("depends_on", (!self.depends_on.is_empty()).then(dependencies)),
        ];
        let attributes =
            (arguments.members().iter().map(|(name, value)| (&**name, expression(value))))
                .chain(special.into_iter().filter_map(|(name, expr)| Some((name, expr?))))
                .map(|(name, expr)| Attribute { name: name.into(), expr, span: 0..0 });
        Body { attributes: attributes.collect(), blocks: Vec::new() }
    }
}

/// An argument is a constant, a flat list of references, or nested blocks of more arguments.
fn expression(value: &Value) -> Expr {
    if let Some(constant) = value.get("constant_value") {
        return Expr::constant(constant);
    }
    if let Some(Value::List(references)) = value.get("references") {
        let mut kept: Vec<&str> = Vec::new();
        let mut previous = "";
        for reference in references.iter().filter_map(Value::expose) {
            // Each reference is followed by its own prefixes.
            if !previous.strip_prefix(reference).is_some_and(|rest| rest.starts_with(['.', '['])) {
                kept.push(reference);
            }
            previous = reference;
        }
        return Expr::Mix(kept.into_iter().filter_map(Expr::parse).collect());
    }
    match value {
        Value::List(blocks) => Expr::List(blocks.iter().map(expression).collect()),
        Value::Object(members) if !members.is_empty() => Expr::Object(
            members
                .iter()
                .map(|(name, it)| (Expr::Text((**name).into()), expression(it)))
                .collect(),
        ),
        _ => Expr::Mix(Vec::new()),
    }
}
