//! Plans, source, settings and waivers in; findings, edits and a verdict out.
//! Nothing here touches the disk, the network or the clock.

mod analyze;
mod cascade;
mod choices;
mod conclude;
mod context;
mod edit;
mod eval;
mod finding;
mod fix;
mod handover;
mod hash;
mod history;
mod identity;
mod input;
mod ledger;
mod matching;
mod prose;
mod source_change;
mod stack;
mod stakes;
mod words;

pub mod model;
pub mod providers;
pub mod rewrite;
pub mod roots;
pub mod rules;
pub mod settings;
pub mod waiver;

pub use analyze::analyze;
pub use edit::{Edit, apply_edits};
pub use finding::{
    Analysis, Command, Finding, Fix, Location, Move, PlanSummary, Severity, StateOperation, Verdict,
};
pub use input::{ChoiceError, Choices, Gate, Input, PlanInput, UnreadableInput};
pub use prose::{Prose, Span, list};
pub use rules::Rule;
pub use settings::Settings;
pub use waiver::Waiver;
