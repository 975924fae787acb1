//! The table of split resources.

use stayput_terraform::Value;

use super::super::path::{at, each_at, is_true, text_at};
use super::{Part, Split};

type Parent = [&'static str; 3];

const BUCKET: Parent = ["aws_s3_bucket", "bucket", "bucket"];
const ROLE: Parent = ["aws_iam_role", "role", "name"];
const GROUP: Parent = ["aws_security_group", "security_group_id", "id"];
const QUEUE: Parent = ["aws_sqs_queue", "queue_url", "id"];
const ENDPOINT: Parent = ["aws_vpc_endpoint", "vpc_endpoint_id", "id"];
const ACCOUNT: Parent = ["azurerm_storage_account", "storage_account_id", "id"];

const PARENT_ID: &[&str] = &["{parent.id}"];
const NAME: &[(&str, &str)] = &[("name", "name")];
const DESTINATION: &[(&str, &str)] = &[
    ("destination_cidr_block", "cidr_block"),
    ("destination_ipv6_cidr_block", "ipv6_cidr_block"),
    ("destination_prefix_list_id", "destination_prefix_list_id"),
];

#[rustfmt::skip]
pub(super) static SPLITS: &[Split] = &[
    setting("aws_s3_bucket_accelerate_configuration", BUCKET, &["acceleration_status"], never),
    split("aws_s3_bucket_acl", BUCKET, Part::Setting(&["acl", "grant"], is_private),
        &["{parent.id},{acl}", "{parent.id}"]),
    setting("aws_s3_bucket_cors_configuration", BUCKET, &["cors_rule"], never),
    setting("aws_s3_bucket_lifecycle_configuration", BUCKET, &["lifecycle_rule"], never),
    setting("aws_s3_bucket_logging", BUCKET, &["logging"], never),
    setting("aws_s3_bucket_object_lock_configuration", BUCKET, &["object_lock_configuration.rule"], never),
    setting("aws_s3_bucket_policy", BUCKET, &["policy"], never),
    setting("aws_s3_bucket_replication_configuration", BUCKET, &["replication_configuration"], never),
    setting("aws_s3_bucket_request_payment_configuration", BUCKET, &["request_payer"],
        |bucket| text_at(bucket, "request_payer") == Some("BucketOwner")),
    setting("aws_s3_bucket_server_side_encryption_configuration", BUCKET,
        &["server_side_encryption_configuration"], has_default_encryption),
    setting("aws_s3_bucket_versioning", BUCKET, &["versioning"],
        |bucket| !is_true(bucket, "versioning.enabled")),
    setting("aws_s3_bucket_website_configuration", BUCKET, &["website"], never),

    split("aws_iam_role_policy", ROLE, Part::Item("inline_policy", NAME), &["{parent.name}:{name}"]),
    split("aws_iam_role_policy_attachment", ROLE,
        Part::Item("managed_policy_arns", &[("policy_arn", "")]), &["{parent.name}/{policy_arn}"]),

    split("aws_security_group_rule", GROUP, Part::GroupRule(None), &[]),
    // Their `sgr-` ID is not in the group's state.
    split("aws_vpc_security_group_egress_rule", GROUP, Part::GroupRule(Some("egress")), &[]),
    split("aws_vpc_security_group_ingress_rule", GROUP, Part::GroupRule(Some("ingress")), &[]),
    split("aws_network_acl_rule", ["aws_network_acl", "network_acl_id", "id"], Part::AclRule,
        &["{parent.id}:{rule_number}:{protocol}:{egress}"]),
    split("aws_route", ["aws_route_table", "route_table_id", "id"], Part::Item("route", DESTINATION), &[
        "{parent.id}_{item.cidr_block}",
        "{parent.id}_{item.ipv6_cidr_block}",
        "{parent.id}_{item.destination_prefix_list_id}",
    ]),
    split("aws_vpc_endpoint_route_table_association", ENDPOINT,
        Part::Item("route_table_ids", &[("route_table_id", "")]), &["{parent.id}/{route_table_id}"]),
    split("aws_vpc_endpoint_subnet_association", ENDPOINT,
        Part::Item("subnet_ids", &[("subnet_id", "")]), &["{parent.id}/{subnet_id}"]),
    split("aws_ec2_managed_prefix_list_entry", ["aws_ec2_managed_prefix_list", "prefix_list_id", "id"],
        Part::Item("entry", &[("cidr", "cidr")]), &["{parent.id},{cidr}"]),

    setting("aws_secretsmanager_secret_policy", ["aws_secretsmanager_secret", "secret_arn", "arn"], &["policy"], never),
    setting("aws_sqs_queue_policy", QUEUE, &["policy"], never),
    setting("aws_sqs_queue_redrive_allow_policy", QUEUE, &["redrive_allow_policy"], never),
    setting("aws_sqs_queue_redrive_policy", QUEUE, &["redrive_policy"], never),

    split("azurerm_key_vault_access_policy", ["azurerm_key_vault", "key_vault_id", "id"],
        Part::Item("access_policy", &[("object_id", "object_id"), ("application_id", "application_id")]), &[
        "{parent.id}/objectId/{object_id}/applicationId/{application_id}",
        "{parent.id}/objectId/{object_id}",
    ]),
    split("azurerm_network_security_rule", ["azurerm_network_security_group", "network_security_group_name", "name"],
        Part::Item("security_rule", NAME), &["{parent.id}/securityRules/{name}"]),
    split("azurerm_route", ["azurerm_route_table", "route_table_name", "name"],
        Part::Item("route", NAME), &["{parent.id}/routes/{name}"]),
    split("azurerm_subnet", ["azurerm_virtual_network", "virtual_network_name", "name"],
        Part::Item("subnet", NAME), &["{item.id}", "{parent.id}/subnets/{name}"]),
    split("azurerm_virtual_network_dns_servers", ["azurerm_virtual_network", "virtual_network_id", "id"],
        Part::Setting(&["dns_servers"], never), &["{parent.id}/dnsServers/default"]),
    setting("azurerm_storage_account_network_rules", ACCOUNT, &["network_rules"],
        |account| text_at(account, "network_rules.default_action") == Some("Allow")),
    setting("azurerm_storage_account_static_website", ACCOUNT, &["static_website"], never),
];

/// `parent` is its type, the child's attribute that refers to it, and the attribute referred to.
const fn split(child: &'static str, parent: Parent, part: Part, ids: &'static [&str]) -> Split {
    let [parent, child_attribute, parent_attribute] = parent;
    Split { child, parent, child_attribute, parent_attribute, part, ids }
}

/// A setting that a parent has once, and that is imported by the parent's ID.
const fn setting(
    child: &'static str,
    parent: Parent,
    arguments: &'static [&str],
    is_default: fn(&Value) -> bool,
) -> Split {
    split(child, parent, Part::Setting(arguments, is_default), PARENT_ID)
}

fn never(_: &Value) -> bool {
    false
}

/// Every bucket has one grant, of full control to its owner. The provider never reads `acl` back, so
/// the state has one only if the source did.
fn is_private(bucket: &Value) -> bool {
    let is_owners = |grant: &Value| {
        text_at(grant, "type") == Some("CanonicalUser")
            && each_at(grant, "permissions").iter().map(Value::expose).eq([Some("FULL_CONTROL")])
    };
    let grants = each_at(bucket, "grant");
    at(bucket, "acl").is_none() && grants.len() <= 1 && grants.iter().all(is_owners)
}

/// S3 encrypts every bucket with its own keys.
fn has_default_encryption(bucket: &Value) -> bool {
    at(bucket, "server_side_encryption_configuration.rule").is_none_or(|rule| {
        text_at(rule, "apply_server_side_encryption_by_default.sse_algorithm") == Some("AES256")
    })
}
