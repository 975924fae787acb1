//! What the analysis is given.

use stayput_terraform::{Address, Plan, Tree};

use crate::{Settings, Waiver};

pub struct Input<'a> {
    pub plans: &'a [PlanInput<'a>],
    /// The source after the change.
    pub head: Option<&'a Tree>,
    /// The source before it: the merge base of a pull request.
    pub base: Option<&'a Tree>,
    /// The base branch's tip, where that is not `base`. What it declares is not foreign.
    pub base_tip: Option<&'a Tree>,
    pub settings: &'a Settings,
    pub waivers: &'a [Waiver],
    pub choices: Choices,
    pub gate: Gate,
}

pub struct PlanInput<'a> {
    /// The file's path as given, or `ARCHIVE/MEMBER`.
    pub name: String,
    /// The root module's directory, `.` for the top. It is worked out when `None`.
    pub root: Option<String>,
    pub plan: Plan<'a>,
    /// It came from an unsealed workflow artifact, which every reader of the repository can download.
    pub exposed: bool,
}

/// What the author has decided, where the evidence cannot.
#[derive(Default)]
pub struct Choices {
    /// Destroyed objects to let go of instead: instances, whole resources or modules.
    pub forget: Vec<Address>,
    /// Destroys and creates that are one object.
    pub pairs: Vec<(Address, Address)>,
}

/// What only a reviewer of pull requests knows.
#[derive(Default)]
pub struct Gate {
    /// Each becomes an `unreviewable-plan` finding.
    pub unreadable: Vec<UnreadableInput>,
    /// Set once no more plans can arrive: every path that the change touches, Terraform's or not.
    /// A root module that they affect and that has no plan becomes a `missing-plan` finding.
    pub settled_paths: Option<Vec<String>>,
    /// For each plan, a name that stays the same from run to run, such as its artifact's. It keeps a
    /// finding's id apart from that in another workspace, whichever plans have arrived.
    pub state_labels: Vec<String>,
}

pub struct UnreadableInput {
    pub name: String,
    /// A sentence that holds nothing of the input's content.
    pub cause: String,
}

/// A choice that does not fit the plans.
#[derive(Debug, thiserror::Error)]
pub enum ChoiceError {
    #[error("no plan deletes {0}; an object that is replaced keeps its address")]
    NotDestroyed(Address),
    #[error("no plan that destroys {from} creates {to}")]
    NotCreated { from: Address, to: Address },
    #[error("{from} and {to} are not of one resource type")]
    DifferentTypes { from: Address, to: Address },
    #[error("{0} is in more than one pair")]
    PairedTwice(Address),
}

impl<'a> Input<'a> {
    /// Plans alone: no source, waivers or choices.
    pub fn new(plans: &'a [PlanInput<'a>], settings: &'a Settings) -> Self {
        Input {
            plans,
            head: None,
            base: None,
            base_tip: None,
            settings,
            waivers: &[],
            choices: Choices::default(),
            gate: Gate::default(),
        }
    }
}
