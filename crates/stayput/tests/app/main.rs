//! Stories of the App: the real `stayput serve` and `stayput review` against the fake GitHub.

mod action;
mod faults;
mod first;
mod fix;
mod forks;
mod gate;
mod limits;
mod operating;
mod postgres;
mod secrets;
mod setup;
mod soak;
mod source;
mod unreadable;
mod waivers;

use stayput_testkit::{GitHub, Pull, Recording, Server, State};

const BIN: &str = env!("CARGO_BIN_EXE_stayput");

/// For the heavy tests, to which `STAYPUT_BIN` can give a release build.
fn fast_binary() -> String {
    std::env::var("STAYPUT_BIN").unwrap_or_else(|_| BIN.to_owned())
}

fn start() -> (GitHub, Server) {
    let github = GitHub::start();
    let server = Server::start(BIN, &github);
    operating::await_sweep(&github, &server);
    (github, server)
}

/// Opens the recorded pull request in a new repository, `acme/infra`.
fn open(github: &GitHub, recording: &Recording) -> Pull {
    github.repo("acme/infra", &recording.base).open_pull(&recording.head)
}

/// Opens it, uploads its plan, and waits for the whole review.
#[track_caller]
fn reviewed(github: &GitHub, server: &Server, recording: &Recording) -> Pull {
    let pull = open(github, recording);
    pull.plan(&recording.plan);
    server.settle();
    pull
}

#[track_caller]
fn state(pull: &Pull) -> State {
    pull.check().expect("a check").state
}

/// Markdown's escapes and code marks do not count.
#[track_caller]
fn assert_says(text: &str, part: &str) {
    let plain = |text: &str| text.replace(['\\', '`'], "");
    assert!(plain(text).contains(&plain(part)), "no {part:?} in:\n{text}");
}

/// The pull request has one summary and its suggestions, and nothing twice.
#[track_caller]
fn assert_reviewed_once(pull: &Pull) {
    assert_eq!(pull.comments().len(), 1, "{:#?}", pull.comments());
    assert!(!pull.suggestions().is_empty());
    assert_eq!(pull.duplicates(), [""; 0]);
}
