//! `stayput serve`: the GitHub App's settings, logs and signals.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use stayput_server::{Config, Keyring};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const PROBE_PATIENCE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
#[command(after_help = "The webhook secret has no option, which other users could read: set \
    STAYPUT_WEBHOOK_SECRET. With no App configured, a link to the setup page is printed.")]
pub struct Args {
    /// The address to serve on
    #[arg(long, env = "STAYPUT_LISTEN", value_name = "HOST:PORT", value_parser = address)]
    #[arg(default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// sqlite://FILE, or postgres://… for replicas
    #[arg(long, env = "STAYPUT_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://stayput.db")]
    database_url: String,
    /// The REST root; on GitHub Enterprise Server, https://HOST/api/v3
    #[arg(long, env = "STAYPUT_GITHUB_API_URL", value_name = "URL")]
    #[arg(default_value = stayput_github::DEFAULT_API_URL)]
    github_api_url: String,
    /// The ID of an App that exists already
    #[arg(long, env = "STAYPUT_APP_ID", value_name = "ID")]
    app_id: Option<u64>,
    /// That App's private key, in PEM
    #[arg(long, env = "STAYPUT_PRIVATE_KEY_FILE", value_name = "FILE", hide_env_values = true)]
    private_key_file: Option<PathBuf>,
    /// The age identities that open sealed plans
    #[arg(long, env = "STAYPUT_SEAL_KEY_FILE", value_name = "FILE", hide_env_values = true)]
    seal_key_file: Option<PathBuf>,
    /// Where the setup page keeps the App's keys
    #[arg(long, env = "STAYPUT_CREDENTIALS_DIR", value_name = "DIR")]
    #[arg(default_value = "stayput-credentials")]
    credentials_dir: PathBuf,
    /// Reviews to run at once; one installation gets half at most
    #[arg(long, env = "STAYPUT_WORKERS", value_name = "N", default_value = "16")]
    workers: NonZeroUsize,
    /// MiB that running reviews may hold together; the rest wait
    #[arg(long, env = "STAYPUT_MEMORY_MB", value_name = "N", default_value = "2048")]
    memory_mb: NonZeroU32,
    /// How long the review of a process that died waits for another
    #[arg(long, env = "STAYPUT_LEASE_SECONDS", value_name = "N", default_value = "20")]
    #[arg(value_parser = seconds)]
    lease_seconds: Duration,
    /// How often to look for webhooks that failed to arrive
    #[arg(long, env = "STAYPUT_SWEEP_SECONDS", value_name = "N", default_value = "60")]
    #[arg(value_parser = seconds)]
    sweep_seconds: Duration,
    /// error, warn, info or debug. Logs are JSON lines, except on a terminal
    #[arg(long, env = "STAYPUT_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// Do not serve: exit 0 if a server is alive at the address, else 1
    #[arg(long)]
    probe: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.probe {
        return Ok(ExitCode::from(u8::from(!is_alive(args.listen).unwrap_or(false))));
    }
    start_logging(args.log);
    let config = Config {
        listen: args.listen,
        database_url: args.database_url.into(),
        api_url: args.github_api_url,
        keyring: Keyring {
            app_id: args.app_id,
            private_key_file: args.private_key_file,
            webhook_secret: std::env::var("STAYPUT_WEBHOOK_SECRET").ok().map(Into::into),
            seal_key_file: args.seal_key_file,
            directory: args.credentials_dir,
        },
        workers: args.workers,
        memory_budget: u64::from(args.memory_mb.get()) << 20,
        lease: args.lease_seconds,
        sweep_interval: args.sweep_seconds,
    };
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let shutdown = shutdown_signal().context("cannot listen for signals")?;
        Ok(stayput_server::serve(config, invite, shutdown).await?)
    });
    // An analysis that outlasted the drain must not hold up the exit.
    runtime.shutdown_background();
    served.map(|()| ExitCode::SUCCESS)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("expected a host and a port, like 0.0.0.0:8080")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.1 to 3600")
}

fn invite(link: &str) {
    let _ = writeln!(io::stdout(), "\nTo create the GitHub App, open this link:\n\n    {link}\n");
}

fn start_logging(level: LevelFilter) {
    // Libraries stay at warnings, since their debug output can hold tokens.
    let targets = Targets::new().with_default(level.min(LevelFilter::WARN));
    let logs = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let logs = match io::stderr().is_terminal() {
        true => logs.boxed(),
        false => logs.json().flatten_event(true).with_span_list(false).boxed(),
    };
    tracing_subscriber::registry().with(logs).with(targets.with_target("stayput", level)).init();
    // A panic's message can quote the text that it choked on, which may be part of a plan.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "panicked");
    }));
}

#[cfg(unix)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// The container image has no other program that could ask.
fn is_alive(mut address: SocketAddr) -> io::Result<bool> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut stream = TcpStream::connect_timeout(&address, PROBE_PATIENCE)?;
    stream.set_read_timeout(Some(PROBE_PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut status_line = String::new();
    BufReader::new(stream).read_line(&mut status_line)?;
    Ok(status_line.split(' ').nth(1) == Some("200"))
}
