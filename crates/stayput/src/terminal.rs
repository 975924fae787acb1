//! Standard output, standard error and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::Context;
use indicatif::ProgressBar;
use stayput_terraform::address::is_invisible;

pub type Stdout = BufWriter<AutoStream<StdoutLock<'static>>>;

/// Whether standard output takes colour, by the terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// A reader that has seen enough, as `head` has, is no error.
pub fn print(write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> anyhow::Result<()> {
    // Writers add colour only when asked, so there is none to strip.
    let choice = if colour() { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
    let mut out = BufWriter::with_capacity(1 << 16, AutoStream::new(io::stdout().lock(), choice));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn warn(message: impl Display) {
    say("\x1b[1;33mwarning", &message);
}

pub fn fail(message: impl Display) {
    say("\x1b[1;31merror", &message);
}

/// A file's name may hold escape sequences or line breaks, which must not reach a terminal or a job's log.
fn say(label: &str, message: &dyn Display) {
    for line in message.to_string().lines() {
        let line = line.replace(is_invisible, "\u{fffd}").replace("##[", "## [");
        // With standard error gone, there is nobody to tell.
        let _ = writeln!(anstream::stderr(), "{label}\x1b[0m: {line}");
    }
}

/// Shows a spinner on a terminal's standard error once the work has taken a noticeable time.
pub fn with_progress<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner().with_message(doing);
            let mut wait = Duration::from_millis(400);
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                spinner.tick();
                wait = Duration::from_millis(100);
            }
            spinner.finish_and_clear();
        });
        work()
    })
}
