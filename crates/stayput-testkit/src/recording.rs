//! Pull requests whose plans were made by real Terraform or OpenTofu.

use std::fs;
use std::path::Path;

use crate::files::{Files, read_tree};

#[derive(Clone)]
pub struct Recording {
    pub base: Files,
    pub head: Files,
    /// The plan of `head`.
    pub plan: Vec<u8>,
    /// Files that fix `head` when laid over it. Empty where nothing moved.
    pub fix: Files,
    /// The plan of `head` with `fix`.
    pub fixed_plan: Vec<u8>,
    /// Values in the plan that no output may hold.
    pub secrets: &'static [&'static str],
}

impl Recording {
    /// Fourteen objects move into a module with no `moved` blocks.
    pub fn network() -> Self {
        Self::load("../../examples/network-into-module", &[])
    }

    /// `aws_s3_bucket.exports` really is destroyed, and a lookalike is created.
    pub fn bucket() -> Self {
        Self::load("recordings/bucket", &[])
    }

    /// Two renames, with secrets in values that no provider marks.
    pub fn secrets() -> Self {
        let secrets = &[
            "canary-glue-pw-4c07aa19",
            "canary-old-93d2f6e1",
            "canary-new-5a6b08c7",
            "canary-ecs-b81e55d0",
        ];
        Self::load("recordings/secrets", secrets)
    }

    /// A harmless change to a state that holds passwords, marked as sensitive.
    pub fn password() -> Self {
        Self::load("recordings/password", &["Oj4qVULXqIk3PDWEi", "9NxAxZUKD6Ar7hln"])
    }

    /// The same change with its root module in a directory.
    pub fn under(self, root: &str) -> Self {
        let nest = |files: Files| {
            files.into_iter().map(|(path, bytes)| (format!("{root}/{path}"), bytes)).collect()
        };
        Recording { base: nest(self.base), head: nest(self.head), fix: nest(self.fix), ..self }
    }

    /// `head` with `fix`.
    pub fn fixed(&self) -> Files {
        self.head.clone().into_iter().chain(self.fix.clone()).collect()
    }

    /// Panics unless `fixed_plan` is the plan of this tree too: it has to be `head` and the `moved`
    /// blocks of `fix`, which may be in any file of their module. Returns how many there are.
    #[track_caller]
    pub fn assert_fixed_by(&self, tree: &Files) -> usize {
        let fixed = self.fixed();
        let (found, recorded) = (Meaning::of(tree), Meaning::of(&fixed));
        assert_eq!(found, recorded, "this is not the fix that the plan was recorded with");
        found.moves.len()
    }

    fn load(directory: &str, secrets: &'static [&'static str]) -> Self {
        let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join(directory);
        let tree = |name| read_tree(&directory.join(name));
        let plan = |name| fs::read(directory.join(name)).unwrap();
        let (fix, fixed_plan) = match directory.join("fixed").exists() {
            true => (tree("fixed"), plan("fixed-plan.json")),
            false => Default::default(),
        };
        let (base, head) = (tree("base"), tree("head"));
        Recording { base, head, plan: plan("plan.json"), fix, fixed_plan, secrets }
    }
}

/// What a tree says to Terraform, whatever its blank lines, comments and alignment.
#[derive(Debug, Default, PartialEq)]
struct Meaning<'a> {
    /// The words inside each `moved` block, after its module's directory.
    moves: Vec<(&'a str, Vec<&'a str>)>,
    /// The words of every other line, after its file.
    rest: Vec<(&'a str, Vec<&'a str>)>,
}

impl<'a> Meaning<'a> {
    fn of(tree: &'a Files) -> Self {
        let mut meaning = Meaning::default();
        for (path, bytes) in tree.iter().filter(|(path, _)| path.ends_with(".tf")) {
            let module = path.rsplit_once('/').map_or("", |(directory, _)| directory);
            let lines = str::from_utf8(bytes).unwrap().lines().map(str::trim);
            let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
            while let Some(line) = lines.next() {
                if line == "moved {" {
                    let inside = lines.by_ref().take_while(|line| *line != "}");
                    meaning.moves.push((module, inside.flat_map(str::split_whitespace).collect()));
                } else {
                    meaning.rest.push((path, line.split_whitespace().collect()));
                }
            }
        }
        meaning.moves.sort();
        meaning
    }
}
