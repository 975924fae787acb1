//! Reviews a pull request on GitHub. It is the only crate that talks to GitHub, and holds all that
//! `stayput serve` and `stayput review` share.
//!
//! Both build a `Case` (the head, its source, the settings and the conversation), `judge` it with
//! the plans, and `publish` the difference from what is there. They differ in where plans come
//! from: the [`App`] waits for workflows' artifacts (`gate`), and a [`Step`] is handed files.

mod api;
mod app;
mod budget;
mod cache;
mod case;
mod change;
mod check;
mod commit;
mod configuration;
mod conversation;
mod digest;
mod error;
mod event;
mod gate;
mod judge;
mod publish;
mod pull;
mod reconcile;
mod remote;
mod seal;
mod source;
mod stamp;
mod step;
mod subject;
mod sweep;
mod wording;

pub mod manifest;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use app::{App, AppConfig, AppInfo, DEFAULT_API_URL};
pub use check::State;
pub use error::{Error, Retry};
pub use event::{Mark, is_signed, marks};
pub use judge::{PlanSet, Plans};
pub use reconcile::Outcome;
pub use seal::{SealKeys, app_workflow};
pub use step::{Step, StepReport};
pub use subject::{Button, ParseError, Press, Repository, Subject};

/// A panic in one job must not lock the others out, and leaves nothing here half written.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
