//! `cargo demo`: one recorded pull request, from a red check to a green one.

use std::io::{self, Write};

use crate::{Check, GitHub, Pull, Recording, Server, State};

pub fn run(binary: &str, out: &mut impl Write) -> io::Result<()> {
    let network = Recording::network();
    let github = GitHub::start();
    let server = Server::start(binary, &github);
    writeln!(out, "`stayput serve` is running against a fake GitHub on this machine.")?;

    heading(out, "1. A pull request moves a network into a module, with no `moved` blocks")?;
    writeln!(out, "Its source and its Terraform plan are in examples/network-into-module.")?;
    let pull = github.repo("acme/shop", &network.base).open_pull(&network.head);
    pull.plan(&network.plan);

    heading(out, "2. The workflow uploads the plan, and stayput holds the merge")?;
    server.settle();
    show_review(out, &pull, &pull.wait_for(State::Red))?;
    for suggestion in pull.suggestions() {
        let title = format!("Suggestion on {}:{}", suggestion.path, suggestion.lines.end());
        show_markdown(out, &title, &suggestion.body)?;
    }

    heading(out, "3. The author commits what was suggested")?;
    pull.commit_suggestions();
    let blocks = network.assert_fixed_by(&pull.files());
    writeln!(
        out,
        "Terraform does not run here: the next plan is a recording of the fixed branch."
    )?;
    writeln!(out, "Verified: the {blocks} committed blocks are those that it was recorded with.")?;
    pull.plan(&network.fixed_plan);

    heading(out, "4. The new plan destroys nothing, and the check turns green")?;
    server.settle();
    show_review(out, &pull, &pull.wait_for(State::Green))
}

fn heading(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "\n{text}\n{}", "=".repeat(text.len()))
}

fn show_review(out: &mut impl Write, pull: &Pull, check: &Check) -> io::Result<()> {
    show_markdown(out, "Summary comment", &pull.summary().expect("a summary"))?;
    let mark = if check.state == State::Green { "✓ passed" } else { "✗ failed" };
    writeln!(out, "\nCheck `stayput` {mark}: {}", check.title)
}

fn show_markdown(out: &mut impl Write, title: &str, markdown: &str) -> io::Result<()> {
    writeln!(out, "\n┌ {title}")?;
    let mut lines = as_first_shown(markdown);
    lines.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
    for line in lines.join("\n").trim().lines() {
        writeln!(out, "{}", format!("│ {line}").trim_end())?;
    }
    writeln!(out, "└")
}

/// The lines that a reader meets on GitHub: no hidden marker, and every detail folded.
fn as_first_shown(markdown: &str) -> Vec<String> {
    let mut depth = 0;
    let shown = markdown.lines().filter(|line| {
        let is_folded = depth > 0;
        depth += line.matches("<details").count();
        depth -= line.matches("</details>").count();
        !is_folded && !line.starts_with("<!--")
    });
    let plain = |line: &str| {
        let line = line.replace("<details>", "▸ ").replace("<code>", "`").replace("</code>", "`");
        let marks = ["**", "<summary>", "</summary>", "<b>", "</b>", "<sub>", "</sub>"];
        marks.iter().fold(line, |line, mark| line.replace(mark, ""))
    };
    shown.map(plain).collect()
}
