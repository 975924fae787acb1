//! What Terraform was seen to do, one situation each.

use stayput_analysis::model::{self, Declared, Flaw, Invalid, Landing, Statement};
use stayput_terraform::Address;
use stayput_terraform::plan::Tool;

use crate::generate::Scenario;

fn address(text: &str) -> Address {
    if text.is_empty() { Address::default() } else { text.parse().unwrap() }
}

fn addresses(texts: &str) -> Vec<Address> {
    texts.split_whitespace().map(address).collect()
}

/// `FROM > TO`, or `MODULE: FROM > TO`.
fn statement(text: &str) -> Statement {
    let (module, ends) = text.split_once(": ").unwrap_or(("", text));
    let (from, to) = ends.split_once(" > ").unwrap();
    Statement { module: address(module), from: address(from), to: address(to) }
}

fn simulate(
    tool: Tool,
    statements: &[&str],
    stored: &str,
    declared: &str,
) -> Result<Vec<Landing>, Vec<Invalid>> {
    let statements = Vec::from_iter(statements.iter().copied().map(statement));
    let declared = Declared::new(addresses(declared).iter(), [].into_iter());
    model::simulate(&statements, &Vec::from_iter(&addresses(stored)), &declared, tool)
}

/// Holds for the blocks in either order.
#[track_caller]
fn lands(statements: &[&str], stored: &str, declared: &str, expected: &str) {
    for statements in [statements.to_vec(), statements.iter().copied().rev().collect()] {
        let landings = simulate(Tool::Terraform, &statements, stored, declared).unwrap();
        assert_eq!(Vec::from_iter(landings.into_iter().map(|it| it.address)), addresses(expected));
    }
}

#[track_caller]
fn refused(statements: &[&str], declared: &str, expected: &[(&[usize], Flaw)]) {
    let flaws = simulate(Tool::Terraform, statements, "", declared).err().unwrap_or_default();
    assert_eq!(Vec::from_iter(flaws.iter().map(|it| (&it.statements[..], it.reason))), expected);
}

#[test]
fn keyless_ends_move_every_instance_and_keyed_ends_one() {
    lands(&["t.a > t.b"], "t.a[0] t.a[1] t.c", "t.b", "t.b[0] t.b[1] t.c");
    lands(&["t.a[0] > t.b"], "t.a[0] t.a[1]", "t.b", "t.b t.a[1]");
    lands(&["t.a > t.b[1]"], "t.a t.a[0]", "", "t.b[1] t.a[0]");
    lands(&["module.m > module.n"], "module.m[2].module.k.t.a", "", "module.n[2].module.k.t.a");
}

#[test]
fn a_block_in_a_module_applies_to_each_instance_but_from_outside_keys_count() {
    let stored = "module.m[0].t.a module.m[1].t.a";
    lands(&["module.m: t.a > t.b"], stored, "", "module.m[0].t.b module.m[1].t.b");
    lands(&["module.m.t.a > t.a"], stored, "", stored);
}

#[test]
fn chains_compose_and_record_their_links() {
    let landings = simulate(Tool::Terraform, &["t.b > t.c", "t.a > t.b"], "t.a", "t.c").unwrap();
    assert_eq!(landings, [Landing { address: address("t.c"), via: vec![1, 0] }]);
    lands(&["t.a > t.b", "t.c > t.d"], "t.a", "t.d", "t.b");
}

#[test]
fn blocks_nest_in_a_renamed_module_under_either_name() {
    for (inner, end) in [
        ("module.m.t.a > module.m.t.b", "module.n.t.b"),
        ("module.n.t.a > module.n.t.b", "module.n.t.b"),
        ("module.n: t.a > t.b", "module.n.t.b"),
        ("module.m.t.a > t.a", "t.a"),
        ("module.n.t.a > t.a", "t.a"),
    ] {
        lands(&["module.m > module.n", inner], "module.m.t.a", "", end);
    }
    let rekeyed = ["module.m[0] > module.m[\"x\"]", "module.m: t.a > t.b"];
    lands(&rekeyed, "module.m[0].t.a", "", "module.m[\"x\"].t.b");
}

#[test]
fn an_occupied_target_leaves_the_object_in_place() {
    lands(&["t.a > t.b"], "t.a[0] t.b[1]", "", "t.a[0] t.b[1]");
    lands(&["t.a > t.b", "t.b > t.c"], "t.a t.b", "", "t.a t.c");
    let stored = "module.m.t.a module.m.module.k.t.a module.n.t.b";
    lands(&["module.m > module.n"], stored, "", "module.m.t.a module.n.module.k.t.a module.n.t.b");
}

#[test]
fn a_deposed_object_goes_along() {
    lands(&["t.a > t.b[0]"], "t.a t.a", "", "t.b[0] t.b[0]");
}

#[test]
fn count_implies_a_move_unless_a_block_names_the_resource() {
    lands(&[], "t.a t.b[0] t.c", "t.a[0] t.b t.c[\"x\"]", "t.a[0] t.b t.c");
    lands(&["t.a > t.b"], "t.a", "t.b[0]", "t.b");
    lands(&["t.a[1] > t.b"], "t.a[0]", "t.a", "t.a[0]");
    lands(&["module.m > module.n"], "module.m.t.a", "module.n.t.a[0]", "module.n.t.a");
}

#[test]
fn only_opentofu_implies_moves_of_modules() {
    let end = |tool| simulate(tool, &[], "module.m.t.a", "module.m[0].t.a").unwrap().remove(0);
    assert_eq!(end(Tool::Terraform).address, address("module.m.t.a"));
    assert_eq!(end(Tool::OpenTofu), Landing { address: address("module.m[0].t.a"), via: vec![] });
}

#[test]
fn a_block_can_clash_with_the_move_that_opentofu_implies() {
    let stored = "module.m[0].t.a module.m[1].t.a";
    let flaws = |tool| simulate(tool, &["module.m[1] > module.m"], stored, "module.m.t.a").err();
    assert_eq!(flaws(Tool::Terraform), None);
    let clash = Invalid { statements: vec![0], reason: Flaw::SharedTarget };
    assert_eq!(flaws(Tool::OpenTofu), Some(vec![clash]));
}

#[test]
fn every_flaw_is_listed() {
    refused(
        &[
            "t.a > module.m",
            "t.b > t.b",
            "t.c > t.d",
            "t.c > t.e",
            "t.f > t.e",
            "t.x > t.y",
            "t.y > t.x",
        ],
        "t.f",
        &[
            (&[0], Flaw::MixedKinds),
            (&[1], Flaw::SameEnds),
            (&[2, 3], Flaw::SharedSource),
            (&[3, 4], Flaw::SharedTarget),
            (&[4], Flaw::StillDeclared),
            (&[5, 6], Flaw::Cycle),
        ],
    );
    refused(&["t.a > t.b", "t.a > t.b"], "t.b", &[]);
}

#[test]
fn ends_are_shared_across_modules() {
    let inner = "module.m: t.a > t.b";
    let declared = "module.m[0].t.b";
    refused(&[inner, "t.z > module.m[0].t.b"], declared, &[(&[0, 1], Flaw::SharedTarget)]);
    refused(&[inner, "module.m[0].t.a > module.m[0].t.b"], declared, &[]);
}

#[test]
fn a_block_that_spans_a_rename_is_a_cycle() {
    refused(&["module.m > module.n", "module.m.t.a > module.n.t.b"], "", &[(&[0, 1], Flaw::Cycle)]);
    refused(&["t.a > t.b", "t.a[0] > t.b[\"x\"]"], "", &[(&[0, 1], Flaw::Cycle)]);
    refused(&["t.a > t.b", "t.b[0] > t.b[\"x\"]"], "", &[]);
}

#[test]
fn a_block_with_no_instances_is_still_declared_but_its_instances_are_not() {
    let declared =
        Declared::new([].into_iter(), addresses("t.a module.m module.m.t.a").into_iter());
    let is_valid = |text| model::validate(&[statement(text)], &declared).is_empty();
    assert!(!is_valid("t.a > t.b") && !is_valid("module.m.t.a > t.b"));
    assert!(is_valid("t.a[0] > t.b") && is_valid("module.m > module.m[0]"));
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let links =
        Vec::from_iter((0..20_000).map(|at| statement(&format!("t.a{at} > t.a{}", at + 1))));
    let landings =
        model::simulate(&links, &[&address("t.a0")], &Declared::default(), Tool::Terraform);
    assert_eq!(landings.unwrap()[0].address, address("t.a20000"));
}

#[test]
fn objects_never_collide_and_the_order_of_blocks_never_matters() {
    for seed in 0..500 {
        let mut scenario = Scenario::new(seed);
        let declared = scenario.declared();
        let stored = Vec::from_iter(&scenario.stored);
        let ends = |statements: &[Statement]| {
            let landings = model::simulate(statements, &stored, &declared, Tool::Terraform).ok()?;
            Some(Vec::from_iter(landings.into_iter().map(|landing| landing.address)))
        };
        let forwards = ends(&scenario.statements);
        scenario.statements.reverse();
        assert_eq!(forwards, ends(&scenario.statements), "{scenario:?}");
        let mut sorted = forwards.unwrap_or_default();
        sorted.sort();
        assert!(sorted.is_sorted_by(|a, b| a < b), "{scenario:?}");
    }
}
