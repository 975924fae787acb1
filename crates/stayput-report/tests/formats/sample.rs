use std::sync::Arc;

use stayput_analysis::{
    Analysis, Command, Edit, Finding, Fix, Location, Move, PlanSummary, Prose, Severity,
    StateOperation, Verdict, rules,
};
use stayput_terraform::address::Quoted;
use stayput_terraform::plan::Tool;
use stayput_terraform::{Address, Tree};

const SOURCE: &str = "module \"net\" {\n  password = \"hunter2\"\n}\n";

pub fn address(text: &str) -> Address {
    text.parse().unwrap()
}

pub fn keyed(resource: &str, key: &str) -> String {
    format!("{resource}[{}]", Quoted(key))
}

pub fn tree() -> Tree {
    [("modules/app/main.tf", SOURCE)].into_iter().collect()
}

/// Each root's plan is named after it.
pub fn analysis(roots: &[&str], findings: Vec<Finding>) -> Analysis {
    let plan = |root: &&str| PlanSummary {
        name: format!("{root}.json"),
        root: Some(format!("envs/{root}")),
        tool: Tool::Terraform,
        destroys: 0,
    };
    let fixes = findings.iter().filter_map(stayput_report::settled_fix);
    let mut edits: Vec<_> = fixes.flat_map(|fix| &fix.edits).map(|it| Edit::clone(it)).collect();
    edits.dedup();
    let fails = findings.iter().any(Finding::blocks_merge);
    Analysis {
        verdict: if fails { Verdict::Fail } else { Verdict::Pass },
        findings,
        edits,
        plans: roots.iter().map(plan).collect(),
        unparsed: Vec::new(),
    }
}

pub fn destroy(root: &str, object: &str) -> Finding {
    Finding {
        id: format!("{root}-id"),
        rule: rules::named("unguarded-destroy").unwrap(),
        severity: Severity::Error,
        waiver: None,
        plan: Some(format!("{root}.json")),
        root: Some(format!("envs/{root}")),
        addresses: vec![address(object)],
        destroys: 1,
        incidental: 0,
        message: format!("{} would be destroyed", Prose::code(object)).into(),
        at_stake: Some("the table's items".into()),
        details: Vec::new(),
        location: None,
        moves: Vec::new(),
        fix: None,
    }
}

pub fn missed_move(root: &str, from: &str, to: &str) -> Finding {
    let blocks = format!("moved {{\n  from = {from}\n  to   = {to}\n}}\n");
    let file = "modules/app/main.tf".to_owned();
    let edit = Edit {
        file: file.clone(),
        range: SOURCE.len() - 1..SOURCE.len() - 1,
        text: format!("\n\n{}", blocks.trim_end()),
        blocks: Some(blocks.clone()),
    };
    let pair = Move { from: address(from), to: address(to) };
    let fix = Fix {
        title: format!("add a {} block", Prose::code("moved")).into(),
        saves: 1,
        edits: vec![Arc::new(edit)],
        blocks,
        commands: vec![Command { plan: 0, operation: StateOperation::Move(pair.clone()) }],
        ..Fix::default()
    };
    Finding {
        rule: rules::named("missed-move").unwrap(),
        addresses: vec![address(from), address(to)],
        message: format!("{} only moved to {}", Prose::code(from), Prose::code(to)).into(),
        at_stake: None,
        details: vec![format!("Same {}", Prose::code("name")).into()],
        location: Some(Location { file, line: 1, excerpt: "module \"net\" {".into() }),
        moves: vec![pair],
        fix: Some(fix),
        ..destroy(root, from)
    }
}

/// Two moves in a module that two roots share, and a deletion in one of them.
pub fn refactor() -> Analysis {
    let moves = ["dev", "prod"].into_iter().flat_map(|root| {
        let into_module = |name| missed_move(root, name, &format!("module.net.{name}"));
        ["aws_vpc.main", "aws_subnet.a"].map(into_module)
    });
    analysis(&["dev", "prod"], moves.chain([destroy("prod", "aws_dynamodb_table.old")]).collect())
}

pub fn printed(render: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut out = Vec::new();
    render(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}
