//! Why an input is not a plan, and what to run instead.

use super::{MAX_INFLATED_BYTES, MAX_PLAN_BYTES};
use crate::plan::PlanError;

const SHOW: &str = "`terraform show -json tfplan > plan.json`";

#[derive(Debug, thiserror::Error)]
#[error("{name}: {problem}")]
pub struct InputError {
    /// The input's name, or `NAME/MEMBER`.
    pub name: String,
    pub problem: Problem,
}

/// No variant quotes the input, which may hold secrets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("it holds no plan; run `terraform plan -out tfplan`, then {SHOW}")]
    NoPlan,
    #[error("it is not JSON; see whether {SHOW} failed")]
    NotJson,
    #[error("it is empty, as a failed command leaves it; see whether {SHOW} failed")]
    Empty,
    #[error("it is the binary plan that `plan -out` saves; convert it with {SHOW}")]
    BinaryPlan,
    #[error(
        "it is a plan or state that OpenTofu encrypted; convert a plan with \
         `tofu show -json tfplan > plan.json`"
    )]
    EncryptedPlan,
    #[error("it is a plan as text for people; run `terraform plan -out tfplan`, then {SHOW}")]
    PlanText,
    #[error(
        "it is the log that `plan -json` prints, which lacks the attributes; run \
         `terraform plan -out tfplan`, then {SHOW}"
    )]
    EventStream,
    #[error("it is a state, not a plan; name the saved plan's file, as in {SHOW}")]
    State,
    #[error("it is the output of `validate -json`, not a plan; run {SHOW}")]
    Validation,
    #[error("{0}; save it again with {SHOW}")]
    Plan(PlanError),
    #[error("it is neither UTF-8 nor UTF-16 with a byte order mark; save it again as UTF-8")]
    Encoding,
    #[error("it is sealed with age; open it with `age --decrypt -i KEY` first")]
    Sealed,
    #[error("{0}")]
    Unsealing(String),
    #[error("it is larger than the {} MiB that a plan may be", MAX_PLAN_BYTES >> 20)]
    TooLarge,
    #[error("it unpacks to more than the limit of {} GiB", MAX_INFLATED_BYTES >> 30)]
    InflatesTooFar,
    #[error("it is an archive inside too many others; hand over the plan itself")]
    TooDeep,
    #[error("the archive is truncated, damaged or locked with a password; pack it again")]
    Damaged,
    #[error("it cannot be read: {0}")]
    Io(std::io::ErrorKind),
}

impl Problem {
    /// Whether nothing in the input was meant as a plan.
    pub fn is_absence(&self) -> bool {
        matches!(self, Problem::NoPlan | Problem::Validation)
    }

    /// Whether it is a plan in a form that is often kept beside the JSON.
    pub fn is_other_form(&self) -> bool {
        self.is_saved_plan() || matches!(self, Problem::PlanText | Problem::EventStream)
    }

    pub(super) fn is_saved_plan(&self) -> bool {
        matches!(self, Problem::BinaryPlan | Problem::EncryptedPlan)
    }
}
