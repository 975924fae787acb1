//! Reduces providers' schemas to the tables that `stayput_analysis::providers::schema` reads.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use serde::Deserialize;

const TABLES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../stayput-analysis/src/providers/data/schemas");

/// Azure's identities require it, but it comes from the provider's settings, like an AWS account.
const IMPLIED_SCOPE: &str = "subscription_id";

#[derive(Deserialize)]
struct Schemas {
    provider_schemas: BTreeMap<String, Provider>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Provider {
    resource_schemas: BTreeMap<String, Resource>,
    resource_identity_schemas: BTreeMap<String, Block>,
}

#[derive(Deserialize)]
struct Resource {
    block: Block,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Block {
    attributes: BTreeMap<String, Attribute>,
    block_types: BTreeMap<String, NestedBlock>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NestedBlock {
    min_items: usize,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attribute {
    required: bool,
    optional: bool,
    sensitive: bool,
    required_for_import: bool,
}

pub fn generate(file: &Path) -> anyhow::Result<()> {
    let json = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let schemas: Schemas = serde_json::from_slice(&json)
        .context("expected the output of `terraform providers schema -json`")?;
    for (source, provider) in &schemas.provider_schemas {
        let name = source.rsplit('/').next().unwrap_or(source);
        let path = Path::new(TABLES).join(format!("{name}.tsv"));
        fs::write(&path, provider.table(name))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

impl Provider {
    /// A sorted line per type: its name without the provider's prefix, then its identity, required
    /// arguments, sensitive attributes and hint.
    fn table(&self, name: &str) -> String {
        let prefix = format!("{name}_");
        let rows = self.resource_schemas.iter().filter_map(|(kind, Resource { block })| {
            let identity = self.resource_identity_schemas.get(kind);
            let row = [
                kind.strip_prefix(&prefix)?,
                &identity.map(|identity| block.identity(identity)).unwrap_or_default().join(","),
                &block.required().collect::<Vec<_>>().join(","),
                &block.names(|it| it.sensitive).collect::<Vec<_>>().join(","),
                block.hint(),
            ];
            Some(format!("{}\n", row.join("\t").trim_end()))
        });
        rows.collect()
    }
}

impl Block {
    fn names(&self, test: impl Fn(&Attribute) -> bool) -> impl Iterator<Item = &str> {
        self.attributes.iter().filter(move |(_, it)| test(it)).map(|(name, _)| name.as_str())
    }

    fn required(&self) -> impl Iterator<Item = &str> {
        let blocks = self.block_types.iter().filter(|(_, nested)| nested.min_items > 0);
        self.names(|it| it.required).chain(blocks.map(|(name, _)| name.as_str()))
    }

    /// The attributes that an import needs. `=` marks those that are not arguments.
    fn identity(&self, identity: &Block) -> Vec<String> {
        // The plugin SDK declares every `id` optional, although none can be set.
        let is_argument = |name: &str| {
            self.attributes.get(name).is_some_and(|it| it.required || (it.optional && name != "id"))
        };
        let marked = |name: &str| match is_argument(name) {
            true => Some(name.to_owned()),
            false => (name != IMPLIED_SCOPE).then(|| format!("={name}")),
        };
        identity.names(|it| it.required_for_import).filter_map(marked).collect()
    }

    /// The strongest sign that the type holds data or an identity.
    fn hint(&self) -> &'static str {
        let arguments = || self.names(|it| it.required || it.optional);
        let results = || self.attributes.iter().filter(|(_, it)| !it.required && !it.optional);
        let backups = ["final_snapshot", "final_backup", "backup_retention"];
        if arguments().any(|name| backups.iter().any(|part| name.contains(part))) {
            "backup"
        } else if arguments().any(|name| name == "force_destroy") {
            "contents"
        } else if results().any(|(name, _)| name == "principal_id") {
            "principal"
        } else if results().any(|(_, it)| it.sensitive) {
            "secret"
        } else {
            ""
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_row_holds_identity_required_sensitive_and_hint() {
        let needed = json!({"required_for_import": true});
        let provider = json!({
            "resource_schemas": {
                "acme_rule": {"block": {}},
                "acme_key": {"block": {
                    "attributes": {
                        "id": {"optional": true, "computed": true},
                        "name": {"required": true},
                        "token": {"computed": true, "sensitive": true},
                    },
                    "block_types": {"owner": {"min_items": 1}, "timeouts": {}},
                }},
            },
            "resource_identity_schemas": {
                "acme_key": {"attributes": {
                    "id": needed, "name": needed, "subscription_id": needed, "region": {},
                }},
            },
        });
        let table = Provider::deserialize(provider).unwrap().table("acme");
        assert_eq!(table, "key\t=id,name\tname,owner\ttoken\tsecret\nrule\n");
    }
}
