use insta::assert_snapshot;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use stayput_terraform::config::parse_syntax;

use super::layout::layout;
use super::*;
use crate::apply_edits;

/// `.ci/checks/rewrite` has Terraform validate what these become.
const FIXTURES: [(&str, &str, &str); 3] = [
    ("literals", "aws-s3", include_str!("fixtures/literals.tf")),
    ("expressions", "aws-s3", include_str!("fixtures/expressions.tf")),
    ("roles", "aws-iam-role", include_str!("fixtures/roles.tf")),
];

/// The first file's new text, and a line for each thing that was left.
fn run(recipe: &str, files: &[(&str, &str)]) -> (String, Vec<String>) {
    let tree: Tree = files.iter().copied().collect();
    let outcome = rewrite(&tree, Recipe::named(recipe).unwrap()).unwrap();
    let (path, old) = files[0];
    let new = apply_edits(&tree, &outcome.edits).remove(path).unwrap_or(old.to_owned());
    let left = outcome.left.iter().map(|it| format!("{}:{}: {}", it.file, it.line, it.reason));
    (new, left.collect())
}

#[track_caller]
fn converted(recipe: &str, source: &str) -> String {
    let (new, left) = run(recipe, &[("main.tf", source)]);
    assert_eq!(left, [""; 0]);
    new
}

fn bucket(body: &str) -> String {
    layout(&format!("resource \"aws_s3_bucket\" \"b\" {{\n{body}\n}}\n"))
}

#[test]
fn every_argument_is_converted() {
    for (name, recipe, source) in FIXTURES {
        assert_snapshot!(name, converted(recipe, source));
    }
}

#[test]
fn line_endings_and_a_byte_order_mark_stay() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (_, recipe, source) in FIXTURES {
        assert_eq!(converted(recipe, &windows(source)), windows(&converted(recipe, source)));
    }
}

#[test]
fn any_comments_survive_and_the_result_settles() {
    let mut random = StdRng::seed_from_u64(5);
    for (_, recipe, source) in FIXTURES.into_iter().cycle().take(30) {
        let (mut commented, mut markers, mut in_heredoc) = (String::new(), Vec::new(), false);
        for (number, line) in source.lines().enumerate() {
            in_heredoc |= line.contains("<<");
            let marker = format!("note {number} é \" {{ ${{.");
            let comment = match random.random_range(0..16) {
                _ if in_heredoc => String::new(),
                0 => format!(" # {marker}"),
                1 => format!("\n// {marker}"),
                2 => format!("\n\n/* {marker}\n*/\n"),
                _ => String::new(),
            };
            markers.extend((!comment.is_empty()).then_some(marker));
            commented.extend([line, &comment, "\n"]);
            in_heredoc &= line.trim() != "JSON";
        }
        let new = converted(recipe, &layout(&commented));
        assert!(parse_syntax("main.tf", &new).is_ok(), "{new}");
        assert_eq!(markers.iter().find(|marker| !new.contains(*marker)), None);
        assert_eq!(layout(&new), new);
        assert_eq!(converted(recipe, &new), new);
    }
}

#[test]
fn a_block_in_its_authors_own_style_keeps_it() {
    let source = "resource aws_s3_bucket b {\n\tbucket=\"b\"\n\tacl=\"private\"\n\ttags={}\n}";
    assert_snapshot!(converted("aws-s3", source).replace('\t', "→"), @r#"
    resource aws_s3_bucket b {
    →bucket="b"
    →tags={}
    }

    resource "aws_s3_bucket_acl" "b" {
      bucket = aws_s3_bucket.b.id
      acl    = "private"
    }
    "#);
}

#[test]
fn what_was_never_set_needs_no_resource() {
    let source =
        bucket("acl = null\n\nobject_lock_configuration {\nobject_lock_enabled = \"Enabled\"\n}");
    assert_eq!(converted("aws-s3", &source), bucket("object_lock_enabled = true"));
}

#[test]
fn a_condition_never_waits_for_a_document() {
    let source = bucket("policy = var.policy != null ? var.policy : data.x.y.json");
    let variable = "variable \"policy\" {\n  default = null\n}\n";
    assert!(!converted("aws-s3", &format!("{variable}{source}")).contains("count"));
    let source = bucket("policy = var.public ? data.x.y.json : null");
    assert!(converted("aws-s3", &source).contains("count = var.public ? 1 : 0"));
}

#[test]
fn a_condition_is_evaluated_only_where_the_parent_exists() {
    let source = bucket("count = var.site == null ? 0 : 1\nacl = var.site.acl");
    let new = converted("aws-s3", &source);
    assert!(new.contains("count = var.site != null ? (var.site.acl != null ? 1 : 0) : 0"), "{new}");
}

#[test]
fn an_optional_attribute_may_be_null() {
    let status = |constraint| {
        let variable =
            format!("variable \"all\" {{\ntype = map(object({{ on = {constraint} }}))\n}}\n");
        let source = bucket("for_each = var.all\nversioning {\nenabled = each.value.on\n}");
        let new = converted("aws-s3", &(variable + &source));
        new.lines().find_map(|line| line.trim().strip_prefix("status = ")).unwrap().to_owned()
    };
    assert_eq!(
        status("optional(bool)"),
        r#"coalesce(each.value.on, false) ? "Enabled" : "Suspended""#
    );
    assert_eq!(status("optional(bool, true)"), r#"each.value.on ? "Enabled" : "Suspended""#);
}

#[test]
fn what_was_left_off_stays_off() {
    let new = converted("aws-s3", &bucket("versioning {\nmfa_delete = try(var.all.mfa, null)\n}"));
    assert!(
        new.contains(r#"= try(try(var.all.mfa, null) ? "Enabled" : "Disabled", null)"#),
        "{new}"
    );
    let expiration = "expiration {\ndays = 30\nexpired_object_delete_marker = false\n}";
    let new = converted(
        "aws-s3",
        &bucket(&format!("lifecycle_rule {{\nenabled = true\n{expiration}\n}}")),
    );
    assert!(new.contains("expiration {\n      days = 30\n    }"), "{new}");
}

#[test]
fn a_condition_is_negated_as_a_whole() {
    for (test, negated) in
        [("var.a == 1", "var.a != 1"), ("var.a || var.b == 1", "!(var.a || var.b == 1)")]
    {
        let new = converted("aws-s3", &bucket(&format!("acl = {test} ? null : \"private\"")));
        assert!(new.contains(&format!("count = {negated} ? 1 : 0")), "{new}");
    }
}

#[test]
fn a_resource_that_cannot_be_converted_is_left_whole() {
    let website = "dynamic \"website\" {\nfor_each = var.sites\ncontent {\nindex_document = website[\"value\"]\n}\n}";
    for (body, expected) in [
        ("cors_rule = []", "3: `cors_rule` is an argument, where a block belongs"),
        ("dynamic \"logging\" {}", "3: a `dynamic` block is incomplete"),
        ("website {}\nwebsite {}", "4: `website` appears more than once"),
        (website, "3: `website` is used without one of its attributes"),
        (
            "lifecycle_rule {\nenabled = true\nnoncurrent_version_expiration {}\n}",
            "5: `days` is missing, and is now required",
        ),
        (
            "versioning {}\nlifecycle {\nignore_changes = [versioning[0].mfa_delete]\n}",
            "5: `ignore_changes` names a part of `versioning`",
        ),
    ] {
        let source = bucket(&format!("acl = \"private\"\n{body}"));
        let (new, left) = run("aws-s3", &[("main.tf", &source)]);
        assert_eq!((new, left), (source, vec![format!("main.tf:{expected}")]));
    }
}

#[test]
fn other_files_can_stand_in_the_way() {
    let source = bucket("acl = \"private\"");
    for (path, text, expected) in [
        (
            "acl.tf",
            "resource \"aws_s3_bucket_acl\" \"b\" {}",
            "`aws_s3_bucket_acl.b` already exists",
        ),
        (
            "acl.tf",
            "resource \"aws_s3_bucket_acl\" \"own\" { bucket = aws_s3_bucket.b.id }",
            "`aws_s3_bucket_acl.own` already manages one of its inline settings",
        ),
        ("override.tf", &bucket("tags = {}"), "it is declared in more than one file"),
    ] {
        let (new, left) = run("aws-s3", &[("main.tf", &source), (path, text)]);
        assert_eq!((new, left), (source.clone(), vec![format!("main.tf:1: {expected}")]));
    }
    let json = r#"{"resource": {"aws_s3_bucket": {"b": {"acl": "private"}}}}"#;
    let (_, left) = run("aws-s3", &[("main.tf.json", json)]);
    assert_eq!(left, ["main.tf.json:1: it is written in JSON"]);
}

#[test]
fn references_follow_in_the_same_module_only() {
    let outputs = "locals {\n  a = aws_s3_bucket.b.*.website_endpoint\n  b = data.aws_s3_bucket.b.website_endpoint\n}\n";
    let site = bucket("count = 2\nwebsite {}");
    let (new, _) = run("aws-s3", &[("outputs.tf", outputs), ("main.tf", &site)]);
    assert_eq!(new, outputs.replace("= aws_s3_bucket.", "= aws_s3_bucket_website_configuration."));
    assert_eq!(run("aws-s3", &[("outputs.tf", outputs), ("site/main.tf", &site)]).0, outputs);

    let optional = bucket("count = 2\ndynamic \"website\" {\nfor_each = var.sites\ncontent {}\n}");
    let (new, left) = run("aws-s3", &[("outputs.tf", outputs), ("main.tf", &optional)]);
    assert_eq!(new, outputs);
    assert_eq!(left, ["outputs.tf:2: a splat cannot move to a resource that some instances lack"]);
}

#[test]
fn a_role_finds_a_free_label_and_keeps_an_empty_list() {
    let role = |body| layout(&format!("resource \"aws_iam_role\" \"r\" {{\n{body}\n}}\n"));
    let taken = "resource \"aws_iam_role_policy_attachment\" \"r\" {}\n";
    let new = converted("aws-iam-role", &(role("managed_policy_arns = [var.audit]") + taken));
    assert!(new.contains("resource \"aws_iam_role_policy_attachment\" \"r_audit\""), "{new}");
    for body in ["managed_policy_arns = []", "inline_policy {}"] {
        let (new, left) = run("aws-iam-role", &[("main.tf", &role(body))]);
        assert_eq!((new, left.len()), (role(body), 1));
    }
}

#[test]
fn a_file_that_does_not_parse_stops_everything() {
    let files = [
        ("a/main.tf", bucket("acl = \"private\"")),
        ("b/main.tf", "\nlocals {\n  a = = 1\n}".into()),
    ];
    let Err(errors) = rewrite(&Tree::from_iter(files), RECIPES[0]) else {
        panic!("it was rewritten")
    };
    assert_eq!(
        errors.iter().map(|it| (&*it.file, it.line)).collect::<Vec<_>>(),
        [("b/main.tf", 3)]
    );
}
