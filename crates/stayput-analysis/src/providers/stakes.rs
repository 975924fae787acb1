//! What is lost with an object.

use stayput_terraform::Value;

use super::path::{at, text_at};
use super::schema::{self, Hint};
use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// Data or an identity that a new object would not have, such as "the table's items".
    Holds(&'static str),
    /// Replacing it is routine.
    Nothing,
    Unknown,
}

/// Types whose name or schema says too little, or misleads. `-` is nothing, and `?` unknown.
const LISTED: Table = Table(include_str!("data/stakes.tsv"));

/// How the names of satellites, grants, rules and releases end, in any provider.
const ROUTINE_ENDINGS: Table = Table(include_str!("data/routine_endings.tsv"));

const DATA: &str = "its data";
const CONTENTS: &str = "its contents";
const CREDENTIALS: &str = "its generated credentials";
const IDENTITY: &str = "its system-assigned identity and the role assignments on it";

/// How names end in providers that have no table.
const HOLDING_ENDINGS: [(&str, &str); 16] = [
    ("_bucket", "the bucket's objects"),
    ("_database", "the database's data"),
    ("_database_cluster", "the database's data"),
    ("_db", "the database's data"),
    ("_disk", "the disk's data"),
    ("_dns_zone", "the zone's records and name servers"),
    ("_file_system", "the file system's files"),
    ("_kafka_topic", "the topic's messages"),
    ("_mysql", "the database's data"),
    ("_postgres", "the database's data"),
    ("_postgresql", "the database's data"),
    ("_private_key", "the private key"),
    ("_queue", "the queue's messages"),
    ("_service_account", "the account's identity and what it was granted"),
    ("_storage_container", "the container's objects"),
    ("_volume", "the volume's data"),
];

/// Attributes that only something with contents has, in providers that have no table.
const HOLDING_ATTRIBUTES: [(&str, &str); 6] = [
    ("backup_retention_days", DATA),
    ("backup_retention_period", DATA),
    ("final_snapshot_identifier", DATA),
    ("force_destroy", CONTENTS),
    ("skip_final_backup", DATA),
    ("skip_final_snapshot", DATA),
];

/// `before` is the object's prior values, or null where only the source is known.
pub fn of(kind: &str, before: &Value) -> Stake {
    match listed(kind).or_else(|| routine(kind)).unwrap_or_else(|| inferred(kind, before)) {
        Stake::Nothing | Stake::Unknown if has_own_identity(before) => Stake::Holds(IDENTITY),
        _ if is_view(kind, before) => Stake::Nothing,
        stake => stake,
    }
}

fn listed(kind: &str) -> Option<Stake> {
    Some(match LISTED.get(without_version(kind))?.next()? {
        "-" => Stake::Nothing,
        "?" => Stake::Unknown,
        phrase => Stake::Holds(phrase),
    })
}

fn routine(kind: &str) -> Option<Stake> {
    let kind = without_version(kind);
    let mut endings = kind.match_indices('_').map(|(at, _)| &kind[at..]);
    endings.any(|ending| ROUTINE_ENDINGS.get(ending).is_some()).then_some(Stake::Nothing)
}

fn inferred(kind: &str, before: &Value) -> Stake {
    let phrase = match schema::lookup(kind) {
        Some(schema) => schema.hint().map(|hint| match hint {
            Hint::Backup => DATA,
            Hint::Contents => CONTENTS,
            Hint::Principal => IDENTITY,
            Hint::Secret => CREDENTIALS,
        }),
        None => {
            let by_name = HOLDING_ENDINGS.iter().find(|it| without_version(kind).ends_with(it.0));
            let by_attribute = || HOLDING_ATTRIBUTES.iter().find(|it| before.get(it.0).is_some());
            by_name.or_else(by_attribute).map(|(_, phrase)| *phrase)
        }
    };
    phrase.map_or(Stake::Unknown, Stake::Holds)
}

/// `kubernetes_secret_v1` holds what `kubernetes_secret` does.
fn without_version(kind: &str) -> &str {
    ["_v1", "_v2", "_v3"].iter().find_map(|version| kind.strip_suffix(version)).unwrap_or(kind)
}

/// A table that is only a query over others.
fn is_view(kind: &str, before: &Value) -> bool {
    kind == "google_bigquery_table"
        && ["view", "materialized_view"].iter().any(|block| at(before, block).is_some())
}

fn has_own_identity(before: &Value) -> bool {
    text_at(before, "identity.type").is_some_and(|kinds| kinds.contains("SystemAssigned"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stake(kind: &str, before: &str) -> Stake {
        of(kind, &Value::parse(before).unwrap())
    }

    #[test]
    fn tables_are_sorted_and_name_real_types() {
        ROUTINE_ENDINGS.checked_keys();
        let mut kinds = LISTED.checked_keys();
        kinds.retain(|kind| schema::is_missing(kind) && schema::is_missing(&format!("{kind}_v2")));
        let retired = ["azurerm_mariadb_", "azurerm_mysql_", "azurerm_sql_"];
        kinds.retain(|kind| !retired.iter().any(|family| kind.starts_with(family)));
        assert_eq!(kinds, [""; 0]);
    }

    #[test]
    fn data_and_identities_are_at_stake() {
        assert_eq!(stake("aws_dynamodb_table", "null"), Stake::Holds("the table's items"));
        for kind in [
            "aws_iam_role",
            "aws_lightsail_database",
            "azurerm_storage_container",
            "azurerm_signalr_service",
            "google_secret_manager_secret",
            "kubernetes_persistent_volume_claim_v1",
            "openstack_blockstorage_volume_v3",
            "random_password",
        ] {
            assert!(matches!(stake(kind, "null"), Stake::Holds(_)), "{kind}");
        }
        assert_eq!(stake("acme_store", r#"{"force_destroy":false}"#), Stake::Holds(CONTENTS));
    }

    #[test]
    fn satellites_grants_and_releases_are_routine() {
        for kind in [
            "aws_api_gateway_deployment",
            "aws_db_subnet_group",
            "aws_ecs_task_definition",
            "aws_iam_role_policy_attachment",
            "aws_s3_bucket_versioning",
            "aws_s3_object",
            "aws_vpc_security_group_ingress_rule",
            "azurerm_role_assignment",
            "google_project_iam_member",
            "null_resource",
            "terraform_data",
        ] {
            assert_eq!(stake(kind, "null"), Stake::Nothing, "{kind}");
        }
    }

    #[test]
    fn a_misleading_name_or_hint_claims_nothing() {
        for kind in ["aws_instance", "aws_rds_cluster_instance", "aws_vpc", "acme_widget"] {
            assert_eq!(stake(kind, "null"), Stake::Unknown, "{kind}");
        }
    }

    #[test]
    fn a_view_holds_no_rows() {
        let table = |before| stake("google_bigquery_table", before);
        assert_eq!(table(r#"{"view":[{"query":"SELECT 1"}]}"#), Stake::Nothing);
        assert_eq!(table(r#"{"view":[]}"#), Stake::Holds("the table's rows"));
    }

    #[test]
    fn only_a_system_assigned_identity_dies_with_its_object() {
        let app = |kinds| {
            stake("azurerm_linux_web_app", &format!(r#"{{"identity":[{{"type":"{kinds}"}}]}}"#))
        };
        assert_eq!(app("SystemAssigned, UserAssigned"), Stake::Holds(IDENTITY));
        assert_eq!(app("UserAssigned"), Stake::Unknown);
    }
}
