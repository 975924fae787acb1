//! A configuration as HCL, and as a plan's `configuration` describes that HCL.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use stayput_testkit::Files;

use super::{Attributes, Block, Configuration, Repetition};

const FILES_PER_ROOT: usize = 10;
const PROVIDER: &str = "provider \"aws\" {\n  region = \"eu-west-1\"\n}\n";
const MODULE_SOURCE: &str = "./modules/network";

enum Expression<'a> {
    Literal(&'a Value),
    /// Its text, and the references that Terraform lists for it.
    Reference(String, Vec<String>),
}

/// A reference, which Terraform lists with each of its prefixes of two or more steps.
fn reference(text: String) -> Expression<'static> {
    let ends = text.match_indices('.').map(|(end, _)| end).skip(1).chain([text.len()]);
    let mut listed: Vec<_> = ends.map(|end| text[..end].to_owned()).collect();
    listed.reverse();
    Expression::Reference(text, listed)
}

impl Expression<'_> {
    fn hcl(&self) -> String {
        match self {
            Self::Literal(value) => literal(value, 1),
            Self::Reference(text, _) => text.clone(),
        }
    }

    fn json(&self) -> Value {
        match self {
            Self::Literal(value) => json!({ "constant_value": value }),
            Self::Reference(_, listed) => json!({ "references": listed }),
        }
    }
}

fn literal(value: &Value, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let lines = |lines: Vec<String>| {
        lines.iter().map(|line| format!("{indent}  {line}\n")).collect::<String>()
    };
    match value {
        Value::Object(members) => {
            let members = members
                .iter()
                .map(|(name, value)| format!("{name} = {}", literal(value, depth + 1)));
            format!("{{\n{}{indent}}}", lines(members.collect()))
        }
        Value::Array(items) => {
            format!(
                "[\n{}{indent}]",
                lines(items.iter().map(|item| literal(item, depth + 1) + ",").collect())
            )
        }
        _ => value.to_string(),
    }
}

/// The local name and the full name of a type's provider.
pub(super) fn provider(kind: &str) -> (&'static str, &'static str) {
    match kind {
        "terraform_data" => ("terraform", "terraform.io/builtin/terraform"),
        _ => ("aws", "registry.terraform.io/hashicorp/aws"),
    }
}

impl Block {
    /// The name under which a repeated block finds its arguments.
    fn table_name(&self) -> String {
        format!("{}_{}", self.kind, self.label)
    }

    fn repetition(&self) -> Option<(&'static str, Expression<'_>)> {
        let table = format!("local.{}", self.table_name());
        match self.repetition {
            Repetition::Count => {
                Some(("count", Expression::Reference(format!("length({table})"), vec![table])))
            }
            Repetition::ForEach => Some(("for_each", reference(table))),
            Repetition::Once | Repetition::Module(_) => None,
        }
    }

    fn arguments(&self) -> impl Iterator<Item = (&str, Expression<'_>)> {
        let own = self.instances[0].arguments.iter().map(|(name, value)| {
            let table = self.table_name();
            let expression = match self.repetition {
                Repetition::Once => Expression::Literal(value),
                Repetition::ForEach => reference(format!("each.value.{name}")),
                Repetition::Module(_) => reference(format!("var.settings.{table}.{name}")),
                Repetition::Count => Expression::Reference(
                    format!("local.{table}[count.index].{name}"),
                    vec![format!("local.{table}"), "count.index".into()],
                ),
            };
            (name.as_str(), expression)
        });
        own.chain(self.links.iter().map(|(name, to)| (*name, reference(format!("{to}.id")))))
    }

    fn hcl(&self) -> String {
        let rows =
            self.instances.iter().map(|row| (row.key.clone(), Value::from(row.arguments.clone())));
        let table = match self.repetition {
            Repetition::Count => locals(&self.table_name(), &rows.map(|(_, row)| row).collect()),
            Repetition::ForEach => locals(&self.table_name(), &rows.collect()),
            Repetition::Once | Repetition::Module(_) => String::new(),
        };
        let arguments = self.repetition().into_iter().chain(self.arguments());
        let body: String =
            arguments.map(|(name, value)| format!("  {name} = {}\n", value.hcl())).collect();
        format!("{table}resource \"{}\" \"{}\" {{\n{body}}}\n\n", self.kind, self.label)
    }

    fn json(&self) -> Value {
        let expressions: Attributes =
            self.arguments().map(|(name, value)| (name.into(), value.json())).collect();
        let mut block = json!({
            "address": self.address(), "mode": "managed", "type": self.kind, "name": self.label,
            "provider_config_key": provider(self.kind).0, "expressions": expressions, "schema_version": 0,
        });
        if let Some((name, value)) = self.repetition() {
            block[format!("{name}_expression")] = value.json();
        }
        block
    }
}

fn locals(name: &str, value: &Value) -> String {
    format!("locals {{\n  {name} = {}\n}}\n\n", literal(value, 1))
}

fn module_call(call: &str, blocks: &[&Block]) -> String {
    let mut settings = json!({});
    for block in blocks {
        for instance in &block.instances {
            settings[&instance.key][block.table_name()] = instance.arguments.clone().into();
        }
    }
    let body = format!(
        "  source = \"{MODULE_SOURCE}\"\n  for_each = local.networks\n\n  settings = each.value\n"
    );
    format!("{}module \"{call}\" {{\n{body}}}\n", locals("networks", &settings))
}

fn by_level(configuration: &Configuration) -> (Vec<&Block>, Vec<&Block>) {
    configuration.blocks.iter().partition(|block| block.call().is_none())
}

pub(super) fn files(dir: &str, configuration: &Configuration) -> Files {
    let hcl = |blocks: &[&Block]| blocks.iter().map(|block| block.hcl()).collect::<String>();
    let (at_root, in_module) = by_level(configuration);
    let mut files = BTreeMap::from([("providers.tf".to_owned(), PROVIDER.to_owned())]);
    let parts = at_root.chunks(at_root.len().div_ceil(FILES_PER_ROOT - 1).max(1));
    files.extend(
        parts.enumerate().map(|(number, blocks)| (format!("part{number}.tf"), hcl(blocks))),
    );
    if let Some(call) = configuration.call() {
        files.insert("networks.tf".into(), module_call(call, &in_module));
        files.insert(
            "modules/network/main.tf".into(),
            format!("variable \"settings\" {{}}\n\n{}", hcl(&in_module)),
        );
    }
    for (from, to) in &configuration.moved {
        *files.entry("moved.tf".into()).or_default() +=
            &format!("moved {{\n  from = {from}\n  to   = {to}\n}}\n\n");
    }
    files.into_iter().map(|(path, text)| (format!("{dir}/{path}"), text.into_bytes())).collect()
}

pub(super) fn configuration(configuration: &Configuration) -> Value {
    let json = |blocks: Vec<&Block>| blocks.into_iter().map(Block::json).collect::<Value>();
    let (at_root, in_module) = by_level(configuration);
    let mut root = json!({ "resources": json(at_root) });
    if let Some(call) = configuration.call() {
        root["module_calls"][call] = json!({
            "source": MODULE_SOURCE,
            "expressions": { "settings": reference("each.value".into()).json() },
            "for_each_expression": reference("local.networks".into()).json(),
            "module": { "resources": json(in_module), "variables": { "settings": {} } },
        });
    }
    let region = json!({ "region": { "constant_value": "eu-west-1" } });
    let aws = json!({ "name": "aws", "full_name": provider("aws_vpc").1, "expressions": region });
    json!({ "provider_config": { "aws": aws }, "root_module": root })
}
