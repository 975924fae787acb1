//! The real `stayput serve`, in a directory of its own.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::{env, thread};

use age::secrecy::ExposeSecret;
use age::x25519::Identity;
use tempfile::TempDir;

use crate::GitHub;
use crate::credentials::{WEBHOOK_SECRET, private_key_pem};
use crate::files::{Files, read_tree};
use crate::github::{Hub, wait};
use crate::people::APP;

const LOG: &str = "stayput.log";

/// Killed when it is dropped.
pub struct Server {
    hub: Arc<Hub>,
    command: Command,
    process: Option<Child>,
    url: String,
    seal_key: Identity,
    dir: TempDir,
}

/// A command that the machine's proxies, tokens and settings do not reach.
pub(crate) fn isolated(binary: &str, directory: &Path) -> Command {
    let mut command = Command::new(binary);
    let kept = ["PATH", "SYSTEMROOT", "SSL_CERT_FILE", "LLVM_PROFILE_FILE"];
    command.env_clear().envs(kept.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    command.current_dir(directory).stdin(Stdio::null());
    command
}

impl Server {
    pub fn start(binary: &str, github: &GitHub) -> Self {
        Self::with_env(binary, github, &[])
    }

    /// With the App's credentials, and these variables on top.
    pub fn with_env(binary: &str, github: &GitHub, variables: &[(&str, &str)]) -> Self {
        let mut server = Self::prepare(binary, github);
        fs::write(server.dir().join("app.pem"), private_key_pem()).unwrap();
        fs::write(server.dir().join("seal.key"), server.seal_key.to_string().expose_secret())
            .unwrap();
        (server.command.env("STAYPUT_APP_ID", APP.id().to_string()))
            .env("STAYPUT_PRIVATE_KEY_FILE", "app.pem")
            .env("STAYPUT_WEBHOOK_SECRET", WEBHOOK_SECRET)
            .env("STAYPUT_SEAL_KEY_FILE", "seal.key")
            .envs(variables.iter().copied());
        server.restart();
        server
    }

    /// With no App, so that it offers the setup page.
    pub fn unconfigured(binary: &str, github: &GitHub) -> Self {
        let mut server = Self::prepare(binary, github);
        server.spawn("/healthz");
        server
    }

    /// Kills it, and starts it again on the same directory and another port.
    pub fn restart(&mut self) {
        self.kill();
        self.spawn("/readyz");
        self.hub.courier.mail().target = Some(self.webhook_url());
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            // Another test may get the port next.
            let address = self.webhook_url();
            self.hub.courier.mail().target.take_if(|target| *target == address);
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Sends SIGTERM, and does not wait.
    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.process.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for it to exit by itself.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        let process = self.process.as_mut().unwrap();
        wait(|| process.try_wait().unwrap().ok_or_else(|| "the server keeps running".into()))
    }

    /// Waits until every webhook is delivered and no job is due or running.
    #[track_caller]
    pub fn settle(&self) {
        wait(|| {
            // A job may set off a webhook just before it ends, so ask on both sides.
            let is_idle =
                || self.hub.courier.is_idle() && self.jobs("due") + self.jobs("running") == 0;
            (is_idle() && is_idle()).then_some(()).ok_or_else(|| "the server stays busy".into())
        });
    }

    /// How many jobs are `due`, `running` or `waiting`.
    pub fn jobs(&self, state: &str) -> u64 {
        let (series, metrics) =
            (format!("stayput_jobs{{state=\"{state}\"}} "), self.get("/metrics").1);
        let count = metrics.lines().find_map(|line| line.strip_prefix(&series)?.parse().ok());
        count.unwrap_or_else(|| panic!("no {series}in:\n{metrics}"))
    }

    /// The answer's status and body.
    pub fn get(&self, path: &str) -> (u16, String) {
        self.hub.runtime.block_on(async {
            let request = self.hub.courier.client.get(format!("{}{path}", self.url));
            let response = request.send().await.unwrap();
            (response.status().as_u16(), response.text().await.unwrap())
        })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Its working directory.
    pub fn dir(&self) -> &Path {
        self.dir.path()
    }

    /// All that it has printed, across restarts.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.dir().join(LOG)).unwrap()).into_owned()
    }

    /// The most memory that it has held, in bytes. Only on Linux.
    pub fn peak_memory(&self) -> u64 {
        let id = self.process.as_ref().expect("a running server").id();
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
    }

    /// The files in its directory: its database, its log and whatever else it wrote.
    pub fn files(&self) -> Files {
        read_tree(self.dir())
    }

    /// The public half of the key that [`Server::start`] gave it.
    pub fn seal_recipient(&self) -> String {
        self.seal_key.to_public().to_string()
    }

    /// Seals a plan for a repository, as the workflow in the docs does.
    pub fn seal(&self, repository: &str, plan: &[u8]) -> Vec<u8> {
        let plaintext = [repository.as_bytes(), b"\n", plan].concat();
        age::encrypt(&self.seal_key.to_public(), &plaintext).unwrap()
    }

    fn prepare(binary: &str, github: &GitHub) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let log = File::options().create(true).append(true).open(dir.path().join(LOG)).unwrap();
        let mut command = isolated(binary, dir.path());
        (command.arg("serve").stdout(log.try_clone().unwrap()).stderr(log))
            .env("STAYPUT_LISTEN", "127.0.0.1:0")
            .env("STAYPUT_GITHUB_API_URL", github.api_url());
        #[expect(
            deprecated,
            reason = "the `age` of today's distributions has no newer kind of key"
        )]
        let (hub, seal_key) = (github.hub.clone(), Identity::generate());
        Server { hub, command, process: None, url: String::new(), seal_key, dir }
    }

    fn spawn(&mut self, probe: &str) {
        let earlier = self.log().len();
        self.process = Some(self.command.spawn().unwrap());
        self.url = wait(|| {
            let status = self.process.as_mut().unwrap().try_wait().unwrap();
            assert_eq!(status, None, "the server exited");
            listening_url(&self.log()[earlier..])
                .ok_or_else(|| "the server is not listening".into())
        });
        wait(|| match self.get(probe) {
            (200, _) => Ok(()),
            answer => Err(format!("{probe} answers {answer:?}")),
        });
    }

    fn webhook_url(&self) -> String {
        format!("{}/webhook", self.url)
    }
}

fn listening_url(log: &str) -> Option<String> {
    let line = log.split_inclusive('\n').find(|line| line.contains("listening"))?;
    let (_, rest) = line.split_once("127.0.0.1:")?;
    let (port, _) = rest.split_once(|c: char| !c.is_ascii_digit())?;
    Some(format!("http://127.0.0.1:{port}"))
}

impl Drop for Server {
    #[expect(clippy::print_stderr, reason = "shown with the failing test")]
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            let last = lines[lines.len().saturating_sub(40)..].join("\n");
            eprintln!("--- the end of the server's log\n{last}");
        }
    }
}
