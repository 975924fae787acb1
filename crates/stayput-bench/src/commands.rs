//! Benchmarks of the command line.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use serde_json::Value;

use crate::generate::{PullRequest, Root};
use crate::lab::{Lab, arguments};
use crate::meter::Cost;
use crate::reference;
use crate::table::Row;

const TREES: [&str; 4] = ["--repo", "head", "--base", "base"];

fn against_jq(lab: &Lab, pull: &PullRequest, target: f64) -> Result<Vec<Row>> {
    let plans: Vec<_> = pull.changed_roots().map(Root::plan_file).collect();
    let row = Row::new("", lab.check_all(pull, &[])?, target, "jq empty", lab.jq(&plans)?);
    Ok(vec![Row { target_megabytes: Some(150.0), ..row }])
}

pub fn check(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    against_jq(lab, pull, 0.35)
}

pub fn check_quiet(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    against_jq(lab, pull, 0.15)
}

pub fn source(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    lab.write_tree("base", &pull.base())?;
    lab.write_tree("head", &pull.head())?;
    Ok(vec![Row::new(
        "",
        lab.check_all(pull, &TREES)?,
        2.0,
        "plan alone",
        lab.check_all(pull, &[])?,
    )])
}

pub fn fix(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    let (head, plans) =
        (pull.head(), pull.changed_roots().map(Root::plan_argument).collect::<Vec<_>>());
    lab.write_tree("base", &pull.base())?;
    let cost = lab.best(|| {
        lab.write_tree("head", &head)?;
        lab.run(lab.bin, &arguments(&[&["fix"], &TREES[..]].concat(), &plans), 0)
    })?;
    pull.answer().judge_fix(&lab.dir.join("head"))?;
    lab.write_tree("head", &head)?;
    Ok(vec![Row::new("", cost, 2.0, "plan alone", lab.check_all(pull, &[])?)])
}

/// The other formats may abridge, so only their verdict is judged.
pub fn formats(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    let json = lab.check_all(pull, &[])?;
    let plans: Vec<_> = pull.changed_roots().map(Root::plan_file).collect();
    let row = |format| {
        let cost = lab.time(lab.bin, &arguments(&["check", "--format", format], &plans), 1)?;
        Ok(Row::new(format, cost, 2.0, "json", json))
    };
    ["text", "markdown", "sarif"].into_iter().map(row).collect()
}

pub fn together(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    let mut alone = Cost::default();
    for root in pull.changed_roots() {
        alone = alone.then(lab.check(pull, &[root], &[])?);
    }
    Ok(vec![Row::new("", lab.check_all(pull, &[])?, 1.5, "each alone", alone)])
}

pub fn monorepo(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    let git = |arguments: &[&str]| -> Result<()> {
        let done = Command::new("git")
            .args([
                "-c",
                "user.name=bench",
                "-c",
                "user.email=bench@example.com",
                "-c",
                "maintenance.auto=false",
            ])
            .args(arguments)
            .env("GIT_CONFIG_GLOBAL", "/dev/null")
            .current_dir(lab.dir.join("head"))
            .output()?;
        ensure!(done.status.success(), "git: {}", String::from_utf8_lossy(&done.stderr));
        Ok(())
    };
    lab.write_tree("head", &pull.base())?;
    git(&["init"])?;
    for tree in [pull.base(), pull.head()] {
        lab.overlay("head", &tree)?;
        git(&["add", "."])?;
        git(&["commit", "--message", "Change"])?;
    }
    // A clone's objects are packed.
    git(&["repack", "-ad"])?;
    let cost = lab.check_all(pull, &["--repo", "head", "--base", "HEAD~1"])?;
    Ok(vec![Row::new("", cost, 1.0, "parsing", lab.reference("parse", "head")?)])
}

pub fn rewrite(lab: &Lab, lines: usize) -> Result<Vec<Row>> {
    const BUCKET: &str = include_str!("bucket.tf");
    const SPLIT_ARGUMENTS: usize = 5;
    let labels: Vec<_> =
        (0..lines / BUCKET.lines().count()).map(|number| format!("b{number}")).collect();
    let file = |labels: &[String]| {
        let text: String = labels.iter().map(|label| BUCKET.replace("LABEL", label)).collect();
        (format!("{}.tf", labels[0]), text.into_bytes())
    };
    let variables = ("variables.tf".into(), b"variable \"versioned\" {\n  type = bool\n}\n".into());
    let files = labels.chunks(100).map(file).chain([variables]).collect();
    let cost = lab.best(|| {
        lab.write_tree("head", &files)?;
        lab.run(lab.bin, &["rewrite", "--repo", "head", "aws-s3"], 0)
    })?;
    let (mut split, mut whole) = (0, 0);
    reference::parse_tree(&lab.dir.join("head"), |body| {
        for block in body.get_blocks("resource") {
            let is_bucket = block.labels[0].as_str() == "aws_s3_bucket";
            split += usize::from(!is_bucket);
            whole += usize::from(is_bucket && block.body.len() > 1);
        }
    })?;
    ensure!(
        (split, whole) == (labels.len() * SPLIT_ARGUMENTS, 0),
        "{split} new blocks, {whole} buckets left unsplit"
    );
    lab.write_tree("head", &files)?;
    Ok(vec![Row::new("", cost, 3.0, "parsing", lab.reference("parse", "head")?)])
}

/// The median and the worst of the recorded pull requests. Only verdicts are judged; the corpus has its own scorer.
pub fn corpus(lab: &Lab, cases: &[impl AsRef<Path>]) -> Result<Vec<Row>> {
    let timed = |case: &Path| corpus_case(lab, case).with_context(|| case.display().to_string());
    let mut rows = cases.iter().map(|case| timed(case.as_ref())).collect::<Result<Vec<_>>>()?;
    rows.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    let worst = rows.pop().context("the corpus has no case")?;
    let median =
        rows.drain(rows.len() / 2..).next().map(|row| Row { name: "median".into(), ..row });
    Ok(median.into_iter().chain([Row { name: "worst".into(), ..worst }]).collect())
}

fn corpus_case(lab: &Lab, case: &Path) -> Result<Row> {
    let spec: Value = serde_json::from_slice(&fs::read(case.join("case.json"))?)?;
    let stacks = spec["stacks"].as_array().map_or(&[Value::Null][..], Vec::as_slice);
    let (mut files, mut plans) = (Vec::new(), Vec::new());
    for stack in stacks {
        let file = format!("{}.json", stack["name"].as_str().unwrap_or("main"));
        let recorded = case.join(format!("plans/{file}.gz"));
        if recorded.exists() {
            io::copy(
                &mut GzDecoder::new(File::open(recorded)?),
                &mut File::create(lab.dir.join(&file))?,
            )?;
            plans.push(format!("{}={file}", stack["root"].as_str().unwrap_or(".")));
            files.push(file);
        }
    }
    let [head, base] = ["head", "base"].map(|tree| case.join(tree).to_string_lossy().into_owned());
    let command =
        arguments(&["check", "--format", "json", "--repo", &head, "--base", &base], &plans);
    let cost = lab.time(lab.bin, &command, i32::from(spec["verdict"] == "fail"))?;
    Ok(Row::new("", cost, 1.0, "jq empty", lab.jq(&files)?))
}
