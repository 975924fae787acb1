//! What the analysis gives back. Nothing here holds a value from a plan, except an import's ID.

use std::sync::Arc;

use stayput_terraform::Address;
use stayput_terraform::config::SyntaxError;
use stayput_terraform::plan::Tool;

use crate::{Edit, Prose, Rule, Waiver};

#[derive(Debug)]
pub struct Analysis {
    pub verdict: Verdict,
    /// Worst first: by severity, then by plan, then by what would be lost.
    pub findings: Vec<Finding>,
    /// What `fix` writes: the edits of every unwaived fix that is no choice, each once.
    pub edits: Vec<Edit>,
    /// Empty when only the source was read.
    pub plans: Vec<PlanSummary>,
    /// Files of the head tree that were needed and could not be parsed. The plans are judged without them.
    pub unparsed: Vec<SyntaxError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

#[derive(Debug)]
pub struct PlanSummary {
    pub name: String,
    pub root: Option<String>,
    pub tool: Tool,
    /// Objects that are destroyed or replaced.
    pub destroys: usize,
}

#[derive(Debug)]
pub struct Finding {
    /// Lower-case hexadecimal. It stays the same from push to push while the finding does, and differs
    /// for another state, action or set of addresses.
    pub id: String,
    pub rule: &'static Rule,
    pub severity: Severity,
    pub waiver: Option<Waiver>,
    /// The plan's name; `None` for a finding from the source alone.
    pub plan: Option<String>,
    pub root: Option<String>,
    /// Every instance concerned, the main one first. Existing objects go by their stored address.
    pub addresses: Vec<Address>,
    /// How many existing objects the plan destroys or replaces for this reason.
    pub destroys: usize,
    /// How many of those, listed last, hold nothing and are replaced only as a result of the others.
    pub incidental: usize,
    /// One sentence that stands alone. It is equal across plans for what is the same finding.
    pub message: Prose,
    /// What an apply would lose, as a phrase such as "the table's items".
    pub at_stake: Option<Prose>,
    /// A sentence each: the evidence, the cause, what remains after the fix.
    pub details: Vec<Prose>,
    pub location: Option<Location>,
    /// The pairs within one state that the fix's `moved` blocks make, instance by instance.
    pub moves: Vec<Move>,
    pub fix: Option<Fix>,
}

/// A line of the head tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: String,
    pub line: usize,
    /// The line as far as it is safe to show, such as `resource "aws_vpc" "main" {`.
    pub excerpt: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Address,
    pub to: Address,
}

#[derive(Debug, Default)]
pub struct Fix {
    /// An imperative phrase, such as "add a `moved` block".
    pub title: Prose,
    /// The author has to choose it, so it is shown but neither written nor suggested.
    pub is_choice: bool,
    /// How many of the finding's destroys it prevents. An object can move and still be replaced.
    pub saves: usize,
    /// Empty with no source, or where no block is right. Findings that one edit cures share it.
    /// The text that an edit replaces is safe to show; the lines around it are not.
    pub edits: Vec<Arc<Edit>>,
    /// The new blocks as HCL, to show. Set with no source too; empty where no block is right.
    pub blocks: String,
    /// The same fix as operations on the states, in order.
    pub commands: Vec<Command>,
    /// Those of them that no block stands for. They are shown after a `state pull` backup.
    pub by_hand: Vec<Command>,
    /// Numbered steps for a fix that needs care, as one between states does.
    pub runbook: Vec<Prose>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    /// The position in [`Analysis::plans`] of the plan whose state it changes.
    pub plan: usize,
    pub operation: StateOperation,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StateOperation {
    Move(Move),
    Remove(Address),
    /// The ID is `None` when it is a secret or unknown: the author has to supply it.
    Import {
        to: Address,
        id: Option<String>,
    },
}

impl Finding {
    /// Whether it makes the verdict `fail`.
    pub fn blocks_merge(&self) -> bool {
        self.severity == Severity::Error && self.waiver.is_none()
    }
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}
