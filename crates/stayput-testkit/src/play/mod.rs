//! What people and workflows do on the fake GitHub, and what they see there.

mod head;
mod pull;
mod repo;
mod run;
mod step;

pub use head::Head;
pub use pull::Pull;
pub use repo::Repo;
pub use run::Run;
pub use step::Step;
