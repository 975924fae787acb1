//! Objects that much evidence speaks for, and that one thing tells apart.

use serde_json::json;

use crate::change::{Change, create, delete, entry};

#[test]
fn a_twin_that_is_left_over_does_not_vouch_for_its_parent() {
    let tags = json!({"Name": "office"});
    let site = |peer: &str, id: &str| json!({"peer": peer, "tags": tags, "id": id});
    let link = |site: &str| json!({"cluster": site, "hub": "hub.example.com", "tags": tags});
    let mut entries = Vec::new();
    let mut head = String::new();
    for (old, new, peers) in [("a", "x", ["192.0.2.1"; 2]), ("b", "y", ["192.0.2.2", "192.0.2.3"])]
    {
        let id = format!("site-{old}");
        entries.extend([
            delete(&format!("acme_site.{old}"), site(peers[0], &id)),
            delete(&format!("acme_link.{old}"), link(&id)),
            create(&format!("acme_site.{new}"), site(peers[1], "?")),
            create(&format!("acme_link.{new}"), link("?")),
        ]);
        head += &format!("resource \"acme_site\" \"{new}\" {{}}\n");
        head += &format!("resource \"acme_link\" \"{new}\" {{ cluster = acme_site.{new}.id }}\n");
    }
    entries.extend((0..200).map(|at| delete(&format!("acme_link.other[{at}]"), json!({}))));
    assert_eq!(
        Change::of(entries).file("main.tf", "", &head).moves(),
        ["acme_link.a -> acme_link.x", "acme_site.a -> acme_site.x"]
    );
}

#[test]
fn twins_in_one_document_are_told_apart_by_their_keys_and_not_by_their_names() {
    let secret = |result: &str| json!({"length": 8, "result": result});
    let before = json!({"document": json!({"csrf": "first", "cookie": "second"}).to_string()});
    let entries = [
        delete("random_password.cookie", secret("first")),
        delete("random_password.csrf", secret("second")),
        create("random_password.app_cookie", secret("?")),
        create("random_password.app_csrf", secret("?")),
        entry("acme_app.a", &["update"], before, json!({"document": "?"})),
    ];
    let head = r#"
resource "random_password" "app_cookie" {}
resource "random_password" "app_csrf" {}
resource "acme_app" "a" {
  document = jsonencode({ csrf = random_password.app_csrf.result, cookie = random_password.app_cookie.result })
}
"#;
    assert_eq!(
        Change::of(entries.clone()).file("main.tf", "", head).moves(),
        [
            "random_password.cookie -> random_password.app_csrf",
            "random_password.csrf -> random_password.app_cookie"
        ]
    );
    let references = ["random_password.app_csrf.result", "random_password.app_cookie.result"];
    let blocks = json!([
        {"address": "random_password.app_cookie"},
        {"address": "random_password.app_csrf"},
        {"address": "acme_app.a", "expressions": {"document": {"references": references}}},
    ]);
    let configuration = json!({"configuration": {"root_module": {"resources": blocks}}});
    assert_eq!(Change::default().plan("main", ".", entries, configuration).moves(), [""; 0]);
}

#[test]
fn the_arguments_in_an_id_are_the_identity_unless_a_number_is_in_it_too() {
    let moves = |id: &str, new: serde_json::Value| {
        let old = json!({"id": id, "kind": "udp", "port": 53, "weight": 1});
        Change::of([delete("acme_opening.a", old), create("acme_opening.b", new)]).moves().len()
    };
    assert_eq!(moves("edge/udp", json!({"kind": "udp", "port": 54, "weight": 2})), 1);
    assert_eq!(moves("edge/udp", json!({"kind": "tcp", "port": 53, "weight": 1})), 0);
    assert_eq!(moves("edge/udp/53", json!({"kind": "udp", "port": 54, "weight": 1})), 0);
}

#[test]
fn a_setting_that_takes_anothers_place_is_a_difference() {
    let moves = |new: serde_json::Value| {
        let old = json!({"domain": "example.com", "email": null});
        Change::of([delete("acme_reader.sales", old), create("acme_reader.all[\"sales\"]", new)])
            .moves()
            .len()
    };
    assert_eq!(moves(json!({"domain": "example.com", "email": null})), 1);
    assert_eq!(moves(json!({"domain": null, "email": "sales@example.com"})), 0);
}

#[test]
fn a_learnt_identity_needs_a_known_parent() {
    let item = |project: &str| json!({"key": "enable-login", "project": project, "value": "on"});
    let mut old = item("legacy");
    old["id"] = "enable-login".into();
    let change = Change::of([delete("acme_item.a", old), create("acme_item.b", item("?"))]);
    assert_eq!(change.moves(), [""; 0]);
}

#[test]
fn a_label_that_repeats_the_name_is_no_part_of_the_identity() {
    let claim = |label: &str| json!({"id": "shop/web", "metadata": [{"name": "web", "labels": {label: "web"}}]});
    let kind = "kubernetes_persistent_volume_claim";
    let change = Change::of([
        delete(&format!("{kind}.a"), claim("app")),
        create(&format!("{kind}.b"), claim("app.kubernetes.io/name")),
    ]);
    assert_eq!(change.moves().len(), 1);
}

#[test]
fn a_short_id_among_the_parents_does_not_excuse_another_parent() {
    let hook = |parent: &str| json!({"schedule_id": parent, "url": "https://hooks.example.com/a"});
    let head = "resource \"acme_schedule\" \"b\" {}\nresource \"acme_hook\" \"b\" { schedule_id = acme_schedule.b.id }\n";
    let change = Change::of([
        delete("acme_schedule.a", json!({"id": "12", "name": "nightly"})),
        delete("acme_hook.a", hook("4711")),
        create("acme_schedule.b", json!({"id": "?", "name": "weekly"})),
        create("acme_hook.b", hook("?")),
    ]);
    assert_eq!(change.file("main.tf", "", head).moves(), [""; 0]);
}

#[test]
fn a_region_in_a_document_mentions_no_object() {
    let address = |name: &str, group: &str| json!({"border_group": group, "tags": {"Name": name}});
    let policy = json!({"policy": "arn:aws:sqs:us-east-1:123456789012:jobs"});
    let entries = [
        delete("aws_eip.bastion", address("bastion", "us-east-1")),
        create("aws_eip.partner[0]", address("partner", "?")),
        entry("aws_iam_policy.p", &["update"], policy, json!({"policy": "?"})),
    ];
    let blocks = json!([
        {"address": "aws_eip.partner", "count_expression": {"constant_value": 1}},
        {"address": "aws_iam_policy.p", "expressions": {"policy": {"references": ["aws_eip.partner"]}}},
    ]);
    let configuration = json!({"configuration": {"root_module": {"resources": blocks}}});
    assert_eq!(Change::default().plan("main", ".", entries, configuration).moves(), [""; 0]);
}

#[test]
fn a_templates_variables_are_not_its_keys() {
    let secret = |result: &str| json!({"length": 8, "result": result});
    let before = json!({"document": json!({"secret": "first", "password": "second"}).to_string()});
    let head = r#"
resource "random_password" "x" {}
resource "random_password" "y" {}
resource "acme_app" "a" {
  document = templatefile("app.tftpl", { password = random_password.x.result, admin = random_password.y.result })
}
"#;
    let change = Change::of([
        delete("random_password.a", secret("first")),
        delete("random_password.b", secret("second")),
        create("random_password.x", secret("?")),
        create("random_password.y", secret("?")),
        entry("acme_app.a", &["update"], before, json!({"document": "?"})),
    ]);
    assert_eq!(change.file("main.tf", "", head).moves(), [""; 0]);
}
