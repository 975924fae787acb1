//! The README and the manual against the program.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Parser, Tag, TagEnd, TextMergeStream};
use walkdir::WalkDir;

use crate::project::{Project, Run};

const TOP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Default)]
struct Page {
    path: PathBuf,
    links: Vec<String>,
    anchors: BTreeSet<String>,
    code: Vec<String>,
    /// Each block after `<!-- recorded: DIRECTORY -->`, with that directory.
    sessions: Vec<(String, String)>,
}

impl Page {
    fn read(path: PathBuf) -> Page {
        let text = fs::read_to_string(&path).unwrap();
        let (mut page, mut heading, mut recording) = (Page::default(), String::new(), None);
        let mut events = TextMergeStream::new(Parser::new(&text));
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => heading.clear(),
                Event::Text(words) | Event::Code(words) => heading += &words.to_lowercase(),
                Event::End(TagEnd::Heading(_)) => {
                    heading.retain(|c| c.is_alphanumeric() || " -_".contains(c));
                    page.anchors.insert(heading.replace(' ', "-"));
                }
                Event::Html(comment) => {
                    let rest = comment.strip_prefix("<!-- recorded: ");
                    recording = rest.and_then(|it| Some(it.split_once(' ')?.0.to_owned()));
                }
                Event::Start(Tag::CodeBlock(_)) => {
                    let Some(Event::Text(code)) = events.next() else { continue };
                    page.sessions.extend(recording.take().map(|it| (it, code.to_string())));
                    page.code.push(code.into_string());
                }
                _ => {}
            }
        }
        Page { path, ..page }
    }
}

fn pages() -> impl Iterator<Item = Page> {
    let entries = ["", "docs"].iter().flat_map(|it| fs::read_dir(Path::new(TOP).join(it)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "md")).map(Page::read)
}

/// The arguments of a line that runs the program, short of a redirection or a pipe.
fn arguments(line: &str) -> Option<Vec<String>> {
    let command = line.trim_start_matches("$ ").strip_prefix("stayput ")?;
    let words = shlex::split(command).unwrap_or_else(|| panic!("{line}")).into_iter();
    Some(words.take_while(|word| !word.starts_with(['>', '|', '&'])).collect())
}

/// A recorded pull request as its author has it: the base on `main`, the change and its plans on disk.
fn checkout(recording: &str) -> Project {
    let (project, recording) = (Project::new(&[]), Path::new(TOP).join(recording));
    let copy = |directory: &str, rename: fn(&str) -> &str| {
        let directory = recording.join(directory);
        let entries = WalkDir::new(&directory).into_iter().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            let path = entry.path().strip_prefix(&directory).unwrap().to_str().unwrap();
            project.write(rename(path), fs::read(entry.path()).unwrap());
        }
    };
    copy("base", |path| path);
    project.commit();
    project.git("rm -r .");
    copy("head", |path| path);
    copy(
        "plans",
        |path| if path == "main.json.gz" { "plan.json" } else { path.trim_end_matches(".gz") },
    );
    if let Ok(plan) = fs::read(recording.join("plan.json")) {
        project.write("plan.json", plan);
    }
    project
}

/// Runs each `$ stayput` line. The lines under it must be printed in that order, and `…` skips some.
fn replay(project: &Project, session: &str) {
    let mut directory = project.path(".");
    let mut printed = Vec::new().into_iter();
    let mut may_skip = false;
    for line in session.lines() {
        if let Some(arguments) = arguments(line) {
            let run = Run::of(project.program().args(arguments).current_dir(&directory));
            assert!(run.status < 2, "{line}\n{}", run.stderr);
            printed = Vec::from_iter(run.stdout.lines().map(str::to_owned)).into_iter();
        } else if let Some(path) = line.strip_prefix("$ cd ") {
            directory = Path::new(TOP).join(path);
        } else if line != "…" && !line.starts_with("$ terraform ") {
            let rest = printed.as_slice().join("\n");
            let reach = if may_skip { usize::MAX } else { 1 };
            assert!(
                printed.by_ref().take(reach).any(|it| it == line),
                "{line}\nis not next in\n{rest}"
            );
        }
        may_skip = line == "…";
    }
}

#[test]
fn sessions_print_what_the_manual_shows() {
    let sessions: Vec<_> = pages().flat_map(|page| page.sessions).collect();
    assert!(!sessions.is_empty());
    for (recording, session) in sessions {
        replay(&checkout(&recording), &session);
    }
}

#[test]
fn every_command_is_one_that_the_program_takes() {
    let project = Project::new(&[]);
    let code: Vec<_> = pages().flat_map(|page| page.code).collect();
    let commands: BTreeSet<_> =
        code.iter().flat_map(|it| it.lines()).filter_map(arguments).collect();
    assert!(!commands.is_empty());
    for arguments in commands {
        // What stands before `--help` is checked, and nothing is run.
        let run = Run::of(project.program().args(&arguments).arg("--help"));
        assert_eq!(run.status, 0, "{arguments:?}\n{}", run.stderr);
    }
}

#[test]
fn every_option_is_in_the_manual() {
    for (subcommand, page) in [
        ("check", "cli"),
        ("fix", "cli"),
        ("explain", "cli"),
        ("init", "cli"),
        ("rewrite", "rewrite"),
    ] {
        let manual = fs::read_to_string(format!("{TOP}/docs/{page}.md")).unwrap();
        let help = Project::new(&[]).run(&format!("{subcommand} --help")).stdout;
        assert!(help.contains("Example"));
        let options = help.lines().filter_map(|line| line.split_whitespace().next());
        for option in options.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(&format!("`{option}")), "{option}");
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            if !target.exists()
                || !(anchor.is_empty() || Page::read(target).anchors.contains(anchor))
            {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
