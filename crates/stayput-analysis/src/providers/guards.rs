//! Providers' own protections against a destroy. They go by attribute name, in any provider.

use stayput_terraform::Value;
use stayput_terraform::config::{Body, Expr};

use super::path::is_true;
use super::stakes::{self, Stake};

/// What a guard does when the object is destroyed.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    /// The destroy fails.
    Refuses,
    /// The destroy fails while the object has contents, as it does by default.
    SparesContents,
    /// A snapshot, a disk or a time to recover remains.
    Softens,
    /// Terraform only forgets the object.
    Abandons,
    /// The value chooses between refusing, abandoning and deleting.
    Policy,
}

/// Which values protect.
#[derive(Clone, Copy)]
enum Scale {
    /// The first flag protects. The second is what null means, where that is certain.
    Flag(bool, Option<bool>),
    /// More days protect better. Null means this many, where that is certain.
    Days(Option<u32>),
    Named,
    Policy,
}

const ON: Scale = Scale::Flag(true, Some(false));
const OFF: Scale = Scale::Flag(false, Some(false));

/// The rank of `PREVENT` and `ABANDON`, above a plain delete and a forced one.
const SURVIVES: u32 = 2;

fn guard(attribute: &str) -> Option<(Effect, Scale)> {
    Some(match attribute {
        "delete_protection"
        | "delete_protection_state"
        | "deletion_protected"
        | "deletion_protection"
        | "deletion_protection_enabled"
        | "disable_api_termination"
        | "enable_deletion_protection"
        | "enable_drop_protection"
        | "enable_termination_protection"
        | "prevent_deletion"
        | "prevent_destroy"
        | "termination_protection"
        | "termination_protection_enabled" => (Effect::Refuses, ON),
        "delete_contents_on_destroy" | "force_delete" | "force_destroy" => {
            (Effect::SparesContents, OFF)
        }
        "delete_data_disks_on_termination"
        | "delete_os_disk_on_termination"
        | "skip_final_backup"
        | "skip_final_snapshot" => (Effect::Softens, OFF),
        "delete_automated_backups" | "delete_on_termination" => {
            (Effect::Softens, Scale::Flag(false, None))
        }
        "archive_on_destroy"
        | "create_snapshot_before_destroy"
        | "final_snapshot"
        | "purge_protection_enabled"
        | "retain_backups_on_delete" => (Effect::Softens, ON),
        "soft_delete_enabled" => (Effect::Softens, Scale::Flag(true, None)),
        "final_snapshot_identifier" | "final_snapshot_name" => (Effect::Softens, Scale::Named),
        "deletion_window_in_days"
        | "permanent_deletion_time_in_days"
        | "recovery_window_in_days" => (Effect::Softens, Scale::Days(Some(30))),
        "soft_delete_retention_days" => (Effect::Softens, Scale::Days(None)),
        "keep_on_destroy" | "noop_on_destroy" | "retain_on_delete" | "retain_stack"
        | "retain_stacks" | "skip_destroy" => (Effect::Abandons, ON),
        "disable_on_destroy" => (Effect::Abandons, Scale::Flag(false, None)),
        "deletion_policy" => (Effect::Policy, Scale::Policy),
        _ => return None,
    })
}

/// Their attributes describe other objects, or hold whatever the user puts in.
const UNGUARDED_KINDS: [&str; 3] =
    ["aws_launch_template", "google_backup_dr_restore_workload", "terraform_data"];

const GUARD_RESOURCES: [&str; 6] = [
    "aws_backup_vault_lock_configuration",
    "aws_glacier_vault_lock",
    "aws_s3_bucket_object_lock_configuration",
    "azurerm_management_lock",
    "azurerm_storage_container_immutability_policy",
    "google_resource_manager_lien",
];

/// The paths of the attributes that make a destroy of this object fail.
pub fn held(kind: &str, before: &Value) -> Vec<String> {
    find(kind, before, before, |effect, scale, value, _| match effect {
        Effect::Refuses => scale.rank(value) == Some(1),
        Effect::Policy => value.expose() == Some("PREVENT"),
        _ => false,
    })
}

/// The paths of the guards that protect less in `after` than in `before`.
pub fn dropped(kind: &str, before: &Value, after: &Value) -> Vec<String> {
    if after.members().is_empty() {
        return Vec::new();
    }
    find(kind, before, after, |effect, scale, old, new| {
        let is_moot = || match (effect, scale) {
            (Effect::SparesContents, _) => stakes::of(kind, before) == Stake::Nothing,
            (_, Scale::Named) => is_true(before, "skip_final_snapshot"),
            _ => false,
        };
        scale.rank(old).zip(scale.rank(new)).is_some_and(|(old, new)| new < old) && !is_moot()
    })
}

/// Whether a destroy leaves the real object in place.
pub fn outlives_destroy(kind: &str, before: &Value) -> bool {
    // These adopt what AWS made, and only let go of it.
    let is_adopted = kind.starts_with("aws_default_") && !is_true(before, "force_destroy");
    is_adopted
        || before.members().iter().any(|(name, value)| match guard(name) {
            Some((Effect::Abandons, scale)) => scale.rank(value) == Some(1),
            Some((Effect::Policy, _)) => value.expose() == Some("ABANDON"),
            _ => false,
        })
}

/// Whether objects of this type exist to protect others.
pub fn is_guard_resource(kind: &str) -> bool {
    GUARD_RESOURCES.contains(&kind)
}

/// Whether a literal in the source is a protecting value of a guard. [`Expr::Null`] stands for an
/// omitted argument. `None` if the attribute is no guard, or the expression does not tell.
pub fn protects(attribute: &str, literal: &Expr) -> Option<bool> {
    let (_, scale) = guard(attribute)?;
    let value = match literal {
        Expr::Null => Value::Null,
        Expr::Bool(flag) => Value::Bool(*flag),
        Expr::Number(text) | Expr::Text(text) => Value::Text(text.as_str().into()),
        _ => return None,
    };
    let least = if matches!(scale, Scale::Policy) { SURVIVES } else { 1 };
    Some(scale.rank(&value)? >= least)
}

/// The guards that a `provider` block switches off, at any depth. Each is on by default.
pub fn switched_off_in_provider(body: &Body) -> Vec<String> {
    const GUARDS: [&str; 1] = ["prevent_deletion_if_contains_resources"];
    let is_off = |name: &&str| body.get(name).and_then(Expr::as_bool) == Some(false);
    let nested = body.blocks.iter().flat_map(|block| switched_off_in_provider(&block.body));
    GUARDS.into_iter().filter(is_off).map(str::to_owned).chain(nested).collect()
}

/// The guards in `before` and its single nested blocks whose two values pass the test.
/// Maps are never entered, since their keys are users' text.
fn find(
    kind: &str,
    before: &Value,
    after: &Value,
    test: impl Fn(Effect, Scale, &Value, &Value) -> bool + Copy,
) -> Vec<String> {
    let mut paths = Vec::new();
    if UNGUARDED_KINDS.contains(&kind) {
        return paths;
    }
    for (name, old) in before.members() {
        if let Some((effect, scale)) = guard(name) {
            if after.get(name).is_some_and(|new| test(effect, scale, old, new)) {
                paths.push(name.to_string());
            }
        } else if let [old_block @ Value::Object(_)] = old.items()
            && let Some([new_block]) = after.get(name).map(Value::items)
        {
            let nested = find(kind, old_block, new_block, test);
            paths.extend(nested.iter().map(|path| format!("{name}.{path}")));
        }
    }
    paths
}

impl Scale {
    /// Higher protects better. `None` if the value does not tell.
    fn rank(self, value: &Value) -> Option<u32> {
        match (self, value) {
            (_, Value::Unknown) => None,
            (Scale::Flag(protecting, default), _) => {
                let flag = if value.is_empty() { default } else { as_flag(value) };
                Some(u32::from(flag? == protecting))
            }
            (Scale::Days(default), Value::Null) => default,
            (Scale::Days(_), _) => value.expose()?.parse().ok(),
            (Scale::Named, _) => Some(u32::from(!value.is_empty())),
            (Scale::Policy, _) => Some(match value.expose() {
                Some("PREVENT" | "ABANDON") => SURVIVES,
                Some("FORCE") => 0,
                _ => 1,
            }),
        }
    }
}

fn as_flag(value: &Value) -> Option<bool> {
    if let Value::Bool(flag) = value {
        return Some(*flag);
    }
    match value.expose()? {
        "true" | "ACTIVE" | "DELETE_PROTECTION_ENABLED" | "ENABLED" | "PROTECTED" => Some(true),
        "false" | "INACTIVE" | "DELETE_PROTECTION_DISABLED" | "DISABLED" | "UNPROTECTED" => {
            Some(false)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(text: &str) -> Value<'_> {
        Value::parse(text).unwrap()
    }

    #[test]
    fn only_a_guard_that_refuses_is_held() {
        let instance = json(
            r#"{"deletion_policy":"PREVENT","deletion_protection":true,"force_destroy":false,
                "labels":{"deletion_protection":"true"},"skip_final_snapshot":false,
                "settings":[{"deletion_protection_enabled":true}]}"#,
        );
        assert_eq!(
            held("google_sql_database_instance", &instance),
            ["deletion_policy", "deletion_protection", "settings.deletion_protection_enabled"]
        );
        let template = json(r#"{"disable_api_termination":true}"#);
        assert!(held("aws_launch_template", &template).is_empty());
    }

    #[test]
    fn a_guard_is_dropped_when_it_protects_less() {
        for (attribute, old, new, is_dropped) in [
            ("deletion_protection", "true", "false", true),
            ("deletion_protection", "true", "null", true),
            ("deletion_protection", r#""ACTIVE""#, r#""INACTIVE""#, true),
            ("deletion_protection", "false", "null", false),
            ("deletion_protection", "false", "true", false),
            ("force_destroy", "null", "true", true),
            ("force_destroy", "false", "null", false),
            ("delete_automated_backups", "null", "true", false),
            ("final_snapshot_identifier", r#""a""#, "null", true),
            ("final_snapshot_identifier", r#""a""#, r#""b""#, false),
            ("recovery_window_in_days", "null", "0", true),
            ("recovery_window_in_days", "30", "null", false),
            ("deletion_policy", r#""PREVENT""#, r#""DELETE""#, true),
            ("deletion_policy", r#""PREVENT""#, r#""ABANDON""#, false),
            ("deletion_policy", "null", r#""DELETE""#, false),
        ] {
            let [old, new] = [old, new].map(|value| format!(r#"{{"{attribute}":{value}}}"#));
            let found = dropped("aws_db_instance", &json(&old), &json(&new));
            assert_eq!(found == [attribute], is_dropped, "{old} to {new}");
        }
    }

    #[test]
    fn what_is_unknown_deleted_or_moot_is_not_dropped() {
        let before = json(r#"{"deletion_protection":true,"force_delete":false}"#);
        let unknown = Value::Object(vec![("deletion_protection".into(), Value::Unknown)]);
        assert!(dropped("aws_db_instance", &before, &unknown).is_empty());
        assert!(dropped("aws_db_instance", &before, &Value::Null).is_empty());
        assert!(dropped("aws_ecs_service", &before, &json(r#"{"force_delete":true}"#)).is_empty());
    }

    #[test]
    fn an_abandoned_object_outlives_its_destroy() {
        assert!(outlives_destroy("aws_cloudwatch_log_group", &json(r#"{"skip_destroy":true}"#)));
        assert!(outlives_destroy("google_project", &json(r#"{"deletion_policy":"ABANDON"}"#)));
        assert!(!outlives_destroy("google_project", &json(r#"{"deletion_policy":"PREVENT"}"#)));
        assert!(!outlives_destroy("aws_default_vpc", &json(r#"{"force_destroy":true}"#)));
    }

    #[test]
    fn only_literals_are_judged_in_the_source() {
        for (attribute, source, expected) in [
            ("deletion_protection", "true", Some(true)),
            ("deletion_protection", "null", Some(false)),
            ("deletion_protection", "var.protect", None),
            ("force_destroy", r#""true""#, Some(false)),
            ("force_destroy", "null", Some(true)),
            ("recovery_window_in_days", "0", Some(false)),
            ("deletion_policy", r#""DELETE""#, Some(false)),
            ("name", "true", None),
        ] {
            assert_eq!(protects(attribute, &Expr::parse(source).unwrap()), expected, "{source}");
        }
    }
}
