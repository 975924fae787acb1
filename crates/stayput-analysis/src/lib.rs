//! Plans, source, settings and waivers in; findings, edits and a verdict out.
//! Nothing here touches the disk, the network or the clock.

mod edit;
mod finding;
mod input;
mod prose;

pub mod model;
pub mod providers;
pub mod rewrite;
pub mod roots;
pub mod rules;
pub mod settings;
pub mod waiver;

pub use edit::{Edit, apply_edits};
pub use finding::{
    Analysis, Command, Finding, Fix, Location, Move, PlanSummary, Severity, StateOperation, Verdict,
};
pub use input::{ChoiceError, Choices, Gate, Input, PlanInput, UnreadableInput};
pub use prose::{Prose, Span};
pub use rules::Rule;
pub use settings::Settings;
pub use waiver::Waiver;

/// The one verdict that `check`, `fix`, `review` and `serve` share.
pub fn analyze(_input: &Input) -> Result<Analysis, ChoiceError> {
    unimplemented!("the analysis")
}
