//! Facts from providers' schemas. `cargo xtask providers` generates the tables.

use super::table::Table;

const TABLES: [(&str, Table); 7] = [
    ("aws", Table(include_str!("data/schemas/aws.tsv"))),
    ("azurerm", Table(include_str!("data/schemas/azurerm.tsv"))),
    ("google", Table(include_str!("data/schemas/google.tsv"))),
    ("local", Table(include_str!("data/schemas/local.tsv"))),
    ("null", Table(include_str!("data/schemas/null.tsv"))),
    ("random", Table(include_str!("data/schemas/random.tsv"))),
    ("tls", Table(include_str!("data/schemas/tls.tsv"))),
];

/// Marks a part of an identity that the cloud assigns.
const ASSIGNED: char = '=';

/// One resource type. Only its top-level attributes and blocks are known.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    identity: &'static str,
    required: &'static str,
    sensitive: &'static str,
    hint: &'static str,
}

/// A sign in the schema that a type holds data or an identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Backup,
    Contents,
    Principal,
    Secret,
}

pub fn lookup(kind: &str) -> Option<Schema> {
    let (provider, name) = kind.split_once('_')?;
    let (_, table) = TABLES.iter().find(|(known, _)| *known == provider)?;
    let mut fields = table.get(name)?;
    let [identity, required, sensitive, hint] = [(); 4].map(|()| fields.next().unwrap_or_default());
    Some(Schema { identity, required, sensitive, hint })
}

impl Schema {
    /// The attributes of the identity that an import requires and that are also arguments.
    pub fn identity(&self) -> impl Iterator<Item = &'static str> + use<> {
        names(self.identity).filter(|name| !name.starts_with(ASSIGNED))
    }

    /// Whether [`Schema::identity`] alone names an object within its account, subscription, project
    /// and region.
    pub fn identity_is_whole(&self) -> bool {
        !self.identity.is_empty() && !self.identity.contains(ASSIGNED)
    }

    pub fn is_required(&self, attribute: &str) -> bool {
        names(self.required).any(|name| name == attribute)
    }

    pub fn is_sensitive(&self, attribute: &str) -> bool {
        names(self.sensitive).any(|name| name == attribute)
    }

    /// All that an import by identity requires, whether or not it is an argument.
    pub(super) fn import_attributes(&self) -> impl Iterator<Item = &'static str> + use<> {
        names(self.identity).map(|name| name.trim_start_matches(ASSIGNED))
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        match self.hint {
            "backup" => Some(Hint::Backup),
            "contents" => Some(Hint::Contents),
            "principal" => Some(Hint::Principal),
            "secret" => Some(Hint::Secret),
            _ => None,
        }
    }
}

fn names(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_terminator(',')
}

/// Whether a type belongs to a provider with a table, but is not in it: a typo, or a retired type.
#[cfg(test)]
pub(super) fn is_missing(kind: &str) -> bool {
    lookup(kind).is_none() && TABLES.iter().any(|(name, _)| kind.starts_with(&format!("{name}_")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_can_be_found() {
        assert!(TABLES.iter().all(|(_, table)| !table.checked_keys().is_empty()));
        for unknown in ["aws", "aws_", "aws_s3_bucke", "aws_zzz", "acme_thing", "aws_é"] {
            assert!(lookup(unknown).is_none(), "{unknown}");
        }
    }

    #[test]
    fn identities_hold_arguments_only() {
        for (kind, identity, is_whole) in [
            ("aws_s3_object", &["bucket", "key"][..], true),
            ("aws_api_gateway_resource", &["rest_api_id"], false),
            ("aws_vpc", &[], false),
            ("azurerm_storage_account", &["name", "resource_group_name"], true),
            ("random_pet", &[], false),
        ] {
            let schema = lookup(kind).unwrap();
            assert_eq!(schema.identity().collect::<Vec<_>>(), identity, "{kind}");
            assert_eq!(schema.identity_is_whole(), is_whole, "{kind}");
        }
    }

    #[test]
    fn attributes_match_by_their_whole_name() {
        let database = lookup("aws_db_instance").unwrap();
        assert!(database.is_required("instance_class") && !database.is_required("instance"));
        assert!(database.is_sensitive("password") && !database.is_sensitive("username"));
    }
}
