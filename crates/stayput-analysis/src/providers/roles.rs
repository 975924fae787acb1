//! What each argument of a type says about which object it is.

use super::schema::{self, Schema};

/// Ordered from what settles an object's identity down to what says nothing of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The object's own name.
    Name,
    /// With the other keys it is the whole identity, as a role and a policy are of an attachment.
    Key,
    /// Where the object lives: its parent, account or region.
    Scope,
    /// Tells a nameless object from its siblings, as an address range does.
    Defining,
    /// Cannot change in place, yet many objects share it.
    Fixed,
    /// What people call the object, such as a `Name` tag. It can change in place.
    Label,
    Description,
    Setting,
    Tag,
    Ignored,
}

/// Roles that neither schemas nor attribute names give. A type ending in `*` is a prefix.
#[rustfmt::skip]
const EXCEPTIONS: &[(&str, Role, &[&str])] = &[
    ("aws_ecs_task_definition", Role::Name, &["family"]),
    ("aws_acm_certificate", Role::Defining, &["domain_name"]),
    ("aws_kms_alias", Role::Setting, &["target_key_id"]),
    ("aws_eip", Role::Setting, &["instance", "network_interface"]),
    ("aws_instance", Role::Fixed, &["ami", "key_name"]),
    ("aws_lambda_function", Role::Setting, &["role"]),
    ("aws_iam_instance_profile", Role::Setting, &["role"]),
    ("aws_iam_access_key", Role::Scope, &["user"]),
    (
        "aws_route",
        Role::Setting,
        &["gateway_id", "nat_gateway_id", "transit_gateway_id", "vpc_peering_connection_id"],
    ),
    ("aws_route53_record", Role::Key, &["type", "set_identifier"]),
    ("aws_security_group", Role::Fixed, &["description"]),
    ("aws_security_group_rule", Role::Key, &["type", "self"]),
    ("aws_s3_bucket_object", Role::Name, &["key"]),
    ("aws_s3_object", Role::Name, &["key"]),
    ("aws_sns_topic_subscription", Role::Key, &["endpoint"]),
    ("aws_lb_listener", Role::Key, &["load_balancer_arn", "port"]),
    ("aws_lb_listener", Role::Setting, &["protocol"]),
    ("aws_lb_listener_rule", Role::Label, &["condition"]),
    ("aws_lb_listener_rule", Role::Setting, &["priority"]),
    ("aws_ecr_repository", Role::Fixed, &["encryption_configuration"]),
    ("aws_lambda_permission", Role::Name, &["statement_id"]),
    ("aws_vpc_endpoint", Role::Defining, &["service_name"]),
    ("aws_api_gateway_resource", Role::Name, &["path_part"]),
    ("aws_apigatewayv2_route", Role::Name, &["route_key"]),
    ("aws_sesv2_email_identity", Role::Name, &["email_identity"]),
    ("aws_key_pair", Role::Name, &["key_name"]),
    ("aws_dynamodb_table", Role::Fixed, &["hash_key", "range_key"]),
    ("aws_db_instance", Role::Fixed, &["engine", "storage_encrypted", "db_name", "username"]),
    ("aws_rds_cluster", Role::Fixed, &["storage_encrypted", "database_name", "master_username"]),
    ("aws_ebs_volume", Role::Fixed, &["encrypted", "snapshot_id"]),
    ("aws_efs_file_system", Role::Name, &["creation_token"]),
    (
        "azurerm_role_assignment",
        Role::Key,
        &["scope", "role_definition_name", "role_definition_id"],
    ),
    ("azurerm_key_vault_access_policy", Role::Key, &["object_id"]),
    ("google_service_account", Role::Name, &["account_id"]),
    ("google_bigquery_dataset_access", Role::Key, &["role", "user_by_email", "group_by_email", "domain"]),
    ("google_bigquery_dataset_access", Role::Key, &["special_group", "iam_member", "view", "routine", "dataset"]),
    ("google_dns_record_set", Role::Key, &["type"]),
    ("google_pubsub_subscription", Role::Fixed, &["topic"]),
    ("google_project", Role::Label, &["name"]),
    ("google_project_service", Role::Name, &["service"]),
    ("google_sql_user", Role::Key, &["host"]),
    ("google_compute_subnetwork", Role::Fixed, &["network"]),
    ("cloudflare_*", Role::Key, &["type"]),
    ("helm_release", Role::Setting, &["repository"]),
    ("github_repository_file", Role::Name, &["file"]),
    ("local_*", Role::Name, &["filename"]),
    ("vault_*", Role::Name, &["path"]),
    ("random_*", Role::Defining, &["prefix", "seed"]),
    (
        "random_*",
        Role::Fixed,
        &["length", "byte_length", "special", "upper", "lower", "numeric", "min", "max"],
    ),
    ("random_*", Role::Fixed, &["override_special", "separator", "input"]),
    (
        "tls_*",
        Role::Fixed,
        &["algorithm", "rsa_bits", "ecdsa_curve", "validity_period_hours", "is_ca_certificate"],
    ),
    ("tls_*", Role::Defining, &["subject", "dns_names"]),
    ("tls_*", Role::Scope, &["private_key_pem", "cert_request_pem"]),
    ("terraform_data", Role::Ignored, &["output"]),
];

#[rustfmt::skip]
const BY_ATTRIBUTE: &[(Role, &[&str])] = &[
    (Role::Ignored, &["id", "arn", "self_link", "etag", "timeouts", "tags_all", "effective_labels", "terraform_labels"]),
    (Role::Tag, &["tags", "labels", "user_labels", "annotations", "volume_tags", "freeform_tags"]),
    (Role::Description, &["description", "comment", "display_name", "friendly_name", "title"]),
    (Role::Scope, &[
        "region", "location", "zone", "availability_zone", "project", "project_id", "account_id", "subscription_id",
        "resource_group_name", "namespace", "organization", "org_id", "folder", "compartment_id", "parent", "parent_id",
        "scope", "vpc_id", "subnet_id", "zone_id", "managed_zone", "bucket", "cluster", "cluster_name", "instance",
        "database", "dataset_id", "key_ring", "repository", "role", "user", "group", "rest_api_id", "api_id",
        "user_pool_id", "file_system_id", "load_balancer_arn", "listener_arn", "event_bus_name", "backend", "router",
        "datacenter", "namespace_id", "namespace_name", "cluster_id", "cluster_arn", "repository_id",
        "organization_id", "folder_id",
    ]),
    (Role::Defining, &[
        "triggers", "triggers_replace", "keepers", "name_prefix", "bucket_prefix", "identifier_prefix", "private_ip",
        "cidr_block", "ipv6_cidr_block", "ip_cidr_range", "address_prefixes", "allocation_id", "secret",
        "ip_address", "private_ip_address",
    ]),
];

/// Types that only tie other objects together, so that their arguments are their identity.
#[rustfmt::skip]
const RELATIONS: &[&str] = &[
    "_association", "_attachment", "_assignment", "_membership", "_member", "_binding", "_iam_policy", "_rule",
    "_route", "_permission", "_subscription", "_grant", "_mapping", "_target", "_plan_key", "_propagation",
];

#[rustfmt::skip]
const RELATION_KEYS: &[&str] = &[
    "member", "condition", "principal", "protocol", "ip_protocol", "from_port", "to_port", "port", "priority",
    "rule_number", "egress", "username", "http_method",
];

/// References that can point elsewhere without the object becoming another.
#[rustfmt::skip]
const REPOINTABLE: &[&str] = &[
    "role_arn", "kms_", "certificate", "security_group_ids", "_plan_id", "task_definition", "profile", "tenant_id",
    "parameter_group", "sku_name", "deployment_id", "offer_", "image", "workspace_id", "topic_arn",
];

pub struct Roles<'k> {
    kind: &'k str,
    schema: Option<Schema>,
    is_relation: bool,
}

impl<'k> Roles<'k> {
    /// `is_named` says that the type has a `name`, which no mere relation has.
    pub fn of(kind: &'k str, is_named: bool) -> Self {
        let is_grant = kind.contains("_iam_") && kind.starts_with("google_");
        let is_relation =
            (is_grant || !is_named) && RELATIONS.iter().any(|ending| kind.ends_with(ending));
        Roles { kind, schema: schema::lookup(kind), is_relation }
    }

    pub fn role(&self, attribute: &str) -> Role {
        let applies = |kinds: &str| {
            kinds.strip_suffix('*').map_or(kinds == self.kind, |it| self.kind.starts_with(it))
        };
        if let Some((_, role, _)) =
            EXCEPTIONS.iter().find(|(kinds, _, all)| applies(kinds) && all.contains(&attribute))
        {
            return *role;
        }
        let usual =
            BY_ATTRIBUTE.iter().find(|(_, all)| all.contains(&attribute)).map(|(role, _)| *role);
        let is_reference = ["_id", "_arn", "_name", "_identifier", "_url"]
            .iter()
            .any(|it| attribute.ends_with(it));
        let in_identity =
            self.schema.as_ref().is_some_and(|it| it.identity().any(|name| name == attribute));
        let is_required = self.schema.as_ref().is_none_or(|schema| schema.is_required(attribute));
        // Where a parent can be given in two ways, as by name or by ID, the schema requires neither.
        let is_kin =
            self.kind.split('_').skip(1).any(|word| word.len() > 2 && attribute.starts_with(word));
        let is_repointable = REPOINTABLE.iter().any(|part| attribute.contains(part));
        match usual {
            // A topic's policy and a rule's target are given another object's `arn`.
            Some(Role::Ignored) if is_required && self.schema.is_some() => Role::Key,
            Some(role @ (Role::Ignored | Role::Tag | Role::Description)) => role,
            Some(Role::Scope) if is_place(attribute) && !self.is_own_name(attribute) => Role::Scope,
            _ if self.is_relation => {
                let is_key = usual.is_some()
                    || is_reference
                    || attribute == "name"
                    || attribute.contains("cidr");
                if is_key || in_identity || RELATION_KEYS.contains(&attribute) {
                    Role::Key
                } else {
                    Role::Setting
                }
            }
            _ if self.is_own_name(attribute) => Role::Name,
            _ if self.belongs_to(attribute) => Role::Key,
            _ if in_identity && self.has_whole_identity() => Role::Key,
            _ if in_identity => Role::Scope,
            Some(role) => role,
            // Beside a whole identity, a `short_name` or a `first_name` names no parent.
            None if attribute.ends_with("_name") && !is_kin && self.is_known_by_name() => {
                Role::Setting
            }
            None if is_reference && (is_required || is_kin) && !is_repointable => match self.schema
            {
                Some(_) => Role::Scope,
                None => Role::Fixed,
            },
            None => Role::Setting,
        }
    }

    /// Google's identities leave optional arguments out, so a parent alone may have many such children.
    fn has_whole_identity(&self) -> bool {
        let least = if self.kind.starts_with("google_") { 2 } else { 1 };
        self.schema.is_some_and(|it| it.identity_is_whole() && it.identity().count() >= least)
    }

    fn is_known_by_name(&self) -> bool {
        self.schema
            .is_some_and(|it| it.identity_is_whole() && it.identity().any(|name| name == "name"))
    }

    /// `name`, or an attribute that repeats the end of the type, as `function_name` and `bucket` do.
    fn is_own_name(&self, attribute: &str) -> bool {
        let stem = ["_name", "_identifier", "_id"]
            .iter()
            .find_map(|ending| attribute.strip_suffix(ending));
        let ends_type =
            |stem: &str| self.kind.strip_suffix(stem).is_some_and(|rest| rest.ends_with('_'));
        matches!(attribute, "name" | "identifier")
            || stem.or((attribute == "bucket").then_some(attribute)).is_some_and(ends_type)
    }

    /// Whether this is the one parent of a type such as a bucket's versioning or a queue's policy.
    fn belongs_to(&self, attribute: &str) -> bool {
        let stem = ["_name", "_id", "_arn", "_url"]
            .iter()
            .find_map(|it| attribute.strip_suffix(it))
            .unwrap_or(attribute);
        let is_part = [
            "_policy",
            "_configuration",
            "_versioning",
            "_block",
            "_controls",
            "_acl",
            "_settings",
            "_logging",
        ];
        is_part.iter().any(|ending| self.kind.ends_with(ending))
            && self.kind.contains(&format!("_{stem}_"))
            && self.schema.as_ref().is_some_and(|schema| schema.is_required(attribute))
    }
}

/// Scopes that a provider configuration supplies, and that older states may lack.
pub fn is_place(attribute: &str) -> bool {
    matches!(
        attribute,
        "region" | "location" | "zone" | "project" | "account_id" | "subscription_id"
    )
}

/// The role of a value inside an attribute, from the attribute's role and the value's own key.
pub fn nested_role(attribute: &str, outer: Role, key: &str) -> Role {
    let is_name = ["name", "hostname", "host", "domain", "fqdn"]
        .iter()
        .any(|it| key.eq_ignore_ascii_case(it));
    match (attribute, key, outer) {
        ("metadata", "name", _) => Role::Name,
        ("metadata", "namespace", _) => Role::Scope,
        (_, _, Role::Tag | Role::Setting) if is_name => Role::Label,
        _ => outer,
    }
}
