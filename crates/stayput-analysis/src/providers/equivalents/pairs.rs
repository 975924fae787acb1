//! The table of equivalent types.

use stayput_terraform::Value;

use super::super::path::{at, is_true, text_at};
use super::super::security_groups;
use super::{Members, Moved, Pair};

const ALL: &str = "*";
const RULE: &str = "description from_port ip_protocol=protocol region security_group_id \
    security_group_rule_id to_port cidr_ipv4=cidr_blocks[] cidr_ipv6=ipv6_cidr_blocks[] \
    prefix_list_id=prefix_list_ids[] referenced_security_group_id=source_security_group_id[] \
    referenced_security_group_id=self[]";
const AZURE: &str = "name resource_group_name location tags";
const AZURE_CHILD: &str = "name tags";
const APP: &str =
    "name resource_group_name location tags https_only service_plan_id=app_service_plan_id";
const MACHINE: &str = "name resource_group_name location tags network_interface_ids size=vm_size";

#[rustfmt::skip]
pub(super) static PAIRS: &[Pair] = &[
    pair("null_resource", "terraform_data", "triggers_replace=triggers").moved(Moved::BuiltIn(1, 9)),
    pair("random_string", "random_password", ALL),
    pair("random_password", "random_string", "* -bcrypt_hash"),
    pair("local_file", "local_sensitive_file", "* -sensitive_content"),
    pair("local_sensitive_file", "local_file", ALL),
    // AWS
    pair("aws_alb*", "aws_lb*", ALL),
    pair("aws_lb", "aws_alb", ALL),
    pair("aws_lb_listener*", "aws_alb_listener*", ALL),
    pair("aws_lb_target_group*", "aws_alb_target_group*", ALL),
    pair("aws_s3_bucket_object", "aws_s3_object", ALL),
    pair("aws_security_group_rule", "aws_vpc_security_group_ingress_rule", RULE)
        .only_if("type=ingress")
        .adjust(single_source_rule),
    pair("aws_security_group_rule", "aws_vpc_security_group_egress_rule", RULE)
        .only_if("type=egress")
        .adjust(single_source_rule),
    pair("aws_iam_policy_attachment", "aws_iam_group_policy_attachment", "policy_arn group=groups[]"),
    pair("aws_iam_policy_attachment", "aws_iam_role_policy_attachment", "policy_arn role=roles[]"),
    pair("aws_iam_policy_attachment", "aws_iam_user_policy_attachment", "policy_arn user=users[]"),
    pair("aws_iam_group_membership", "aws_iam_user_group_membership", "user=users[]")
        .adjust(|membership, members| as_list(members, "groups", at(membership, "group"))),
    pair("aws_elasticsearch_domain", "aws_opensearch_domain", "domain_name region tags"),
    pair("aws_kinesis_analytics_application", "aws_kinesisanalyticsv2_application", "name region"),
    pair("aws_ses_domain_identity", "aws_sesv2_email_identity", "email_identity=domain region"),
    pair("aws_ses_email_identity", "aws_sesv2_email_identity", "email_identity=email region"),
    pair("aws_ses_configuration_set", "aws_sesv2_configuration_set", "configuration_set_name=name region"),
    // Azure
    pair(
        "azurerm_app_service_plan",
        "azurerm_service_plan",
        "name resource_group_name location tags app_service_environment_id sku_name=sku.size \
         per_site_scaling_enabled=per_site_scaling",
    )
    .adjust(service_plan),
    pair("azurerm_static_site", "azurerm_static_web_app", ALL),
    pair("azurerm_static_site_custom_domain", "azurerm_static_web_app_custom_domain", "* static_web_app_id=static_site_id"),
    pair("azurerm_app_service", "azurerm_linux_web_app", APP),
    pair("azurerm_app_service", "azurerm_windows_web_app", APP),
    pair("azurerm_app_service_slot", "azurerm_linux_web_app_slot", AZURE_CHILD),
    pair("azurerm_app_service_slot", "azurerm_windows_web_app_slot", AZURE_CHILD),
    pair("azurerm_function_app", "azurerm_linux_function_app", APP),
    pair("azurerm_function_app", "azurerm_windows_function_app", APP),
    pair("azurerm_function_app_slot", "azurerm_linux_function_app_slot", AZURE_CHILD),
    pair("azurerm_function_app_slot", "azurerm_windows_function_app_slot", AZURE_CHILD),
    pair("azurerm_virtual_machine", "azurerm_linux_virtual_machine", MACHINE)
        .only_if("os_profile_linux_config"),
    pair("azurerm_virtual_machine", "azurerm_windows_virtual_machine", MACHINE)
        .only_if("os_profile_windows_config"),
    pair("azurerm_virtual_machine_scale_set", "azurerm_linux_virtual_machine_scale_set", AZURE)
        .only_if("os_profile_linux_config"),
    pair("azurerm_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set", AZURE)
        .only_if("os_profile_windows_config"),
    pair("azurerm_sql_server", "azurerm_mssql_server", AZURE),
    pair("azurerm_sql_database", "azurerm_mssql_database", AZURE_CHILD).adjust(server_id),
    pair("azurerm_sql_elasticpool", "azurerm_mssql_elasticpool", "name resource_group_name location server_name"),
    pair("azurerm_sql_failover_group", "azurerm_mssql_failover_group", AZURE_CHILD).adjust(server_id),
    pair("azurerm_sql_firewall_rule", "azurerm_mssql_firewall_rule", "name start_ip_address end_ip_address").adjust(server_id),
    pair("azurerm_sql_managed_instance", "azurerm_mssql_managed_instance", AZURE),
    pair("azurerm_sql_virtual_network_rule", "azurerm_mssql_virtual_network_rule", "name subnet_id").adjust(server_id),
    pair("azurerm_ai_services", "azurerm_cognitive_account", AZURE),
    pair("azurerm_dashboard", "azurerm_portal_dashboard", ALL),
    pair("azurerm_restore_point_collection", "azurerm_virtual_machine_restore_point_collection", ALL),
    // Storage containers and vaults' keys and secrets came last.
    pair("azurerm_*", "azapi_resource", "name location tags")
        .adjust(generic_azure_resource)
        .moved(Moved::Provider(2, 7)),
    // Google
    pair("google_*_iam_binding", "google_*_iam_member", "* -etag member=members[]"),
    pair("google_*_iam_member", "google_*_iam_binding", "* -etag -member")
        .adjust(|grant, members| as_list(members, "members", at(grant, "member"))),
    pair("google_cloud_run_service", "google_cloud_run_v2_service", "name project location"),
    // Others
    pair("cloudflare_record", "cloudflare_dns_record", "zone_id name type content ttl proxied priority")
        .moved(Moved::Provider(5, 19)),
    pair("cloudflare_access_*", "cloudflare_zero_trust_access_*", "account_id zone_id name"),
    pair("cloudflare_tunnel", "cloudflare_zero_trust_tunnel_cloudflared", "account_id name"),
    pair("kubernetes_*", "kubernetes_*_v1", ALL),
    pair("mongodbatlas_cluster", "mongodbatlas_advanced_cluster", "project_id name cluster_type")
        .moved(Moved::Provider(2, 0)),
];

const fn pair(from: &'static str, to: &'static str, fields: &'static str) -> Pair {
    Pair { from, to, fields, only_if: None, adjust: None, moved: None }
}

impl Pair {
    const fn only_if(self, condition: &'static str) -> Pair {
        Pair { only_if: Some(condition), ..self }
    }

    const fn adjust(self, adjust: for<'a> fn(&Value<'a>, &mut Members<'a>)) -> Pair {
        Pair { adjust: Some(adjust), ..self }
    }

    const fn moved(self, since: Moved) -> Pair {
        Pair { moved: Some(since), ..self }
    }
}

fn set(members: &mut Members, name: &'static str, text: impl Into<String>) {
    members.retain(|(member, _)| member != name);
    members.push((name.into(), Value::Text(text.into().into())));
}

fn single_source_rule<'a>(rule: &Value<'a>, members: &mut Members<'a>) {
    if let [Some(protocol), None, None] = security_groups::traffic(rule) {
        members.retain(|(name, _)| name != "from_port" && name != "to_port");
        set(members, "ip_protocol", protocol);
    }
    // The old type has one ID for all its sources, so it cannot tell whose that is.
    if security_groups::sources(rule, "self").is_none_or(|sources| sources.len() > 1) {
        members.retain(|(name, _)| name != "security_group_rule_id");
    }
    let group = "referenced_security_group_id";
    if members.contains(&(group.into(), Value::Bool(true)))
        && let Some(own_id) = text_at(rule, "security_group_id")
    {
        set(members, group, own_id);
    }
}

fn service_plan<'a>(plan: &Value<'a>, members: &mut Members<'a>) {
    set(members, "os_type", if is_true(plan, "reserved") { "Linux" } else { "Windows" });
    // The new type refuses the spelling that older states hold.
    if let Some(id) = text_at(plan, "id") {
        set(members, "id", id.replace("/serverfarms/", "/serverFarms/"));
    }
}

fn server_id<'a>(child: &Value<'a>, members: &mut Members<'a>) {
    if let Some(server) = text_at(child, "id").and_then(|id| id.rsplitn(3, '/').nth(2)) {
        set(members, "server_id", server);
    }
}

/// An ID ends in `/providers/NAMESPACE/TYPE/NAME`, with a further `/TYPE/NAME` for each level of child.
fn generic_azure_resource<'a>(resource: &Value<'a>, members: &mut Members<'a>) {
    let id = text_at(resource, "id").unwrap_or_default();
    let Some(parent) = id.rsplitn(3, '/').nth(2) else { return };
    let Some((scope, path)) = id.rsplit_once("/providers/") else {
        return set(members, "parent_id", parent);
    };
    let segments: Vec<_> = path.split('/').collect();
    let kind = segments.iter().take(1).chain(segments.iter().skip(1).step_by(2));
    set(members, "type", kind.copied().collect::<Vec<_>>().join("/"));
    set(members, "parent_id", if segments.len() > 3 { parent } else { scope });
}

fn as_list<'a>(members: &mut Members<'a>, name: &'static str, only: Option<&Value<'a>>) {
    members.push((name.into(), Value::List(only.into_iter().cloned().collect())));
}
