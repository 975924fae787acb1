//! The CPU time and peak memory of another process.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use serde::{Deserialize, Serialize};

const CPU_LIMIT_SECONDS: u64 = 120;

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

impl Cost {
    /// The cost of one run and then another.
    pub fn then(self, next: Self) -> Self {
        Self { seconds: self.seconds + next.seconds, megabytes: self.megabytes.max(next.megabytes) }
    }

    pub fn read(file: &Path) -> Result<Self> {
        Ok(serde_json::from_slice(&fs::read(file)?)?)
    }
}

/// The CPU time of a running process since it started.
pub fn seconds_so_far(pid: i32) -> Result<f64> {
    cfg_select! {
        target_os = "linux" => {
            let clock = nix::time::clock_getcpuclockid(nix::unistd::Pid::from_raw(pid))?;
            Ok(std::time::Duration::from(clock.now()?).as_secs_f64())
        }
        _ => anyhow::bail!("the time of process {pid} can be read only on Linux"),
    }
}

/// Runs a program and writes its cost to a file. This is a process of its own, because a child's
/// peak memory starts from its parent's.
pub fn run(cost_file: &Path, program: &str, arguments: &[String]) -> Result<ExitCode> {
    setrlimit(Resource::RLIMIT_CPU, CPU_LIMIT_SECONDS, CPU_LIMIT_SECONDS)?;
    let status = Command::new(program)
        .args(arguments)
        .status()
        .with_context(|| format!("cannot run {program}"))?;
    let code = status
        .code()
        .with_context(|| format!("{status}; the limit is {CPU_LIMIT_SECONDS} s of CPU"))?;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let seconds = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    let megabytes = usage.max_rss() as f64 * 1024.0 / 1e6;
    fs::write(cost_file, serde_json::to_vec(&Cost { seconds, megabytes })?)?;
    Ok(ExitCode::from(u8::try_from(code)?))
}
