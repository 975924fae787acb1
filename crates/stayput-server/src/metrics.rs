//! What `/metrics` shows. Anyone who reaches the port can read it, so no label holds a name.

use jiff::Timestamp;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use stayput_github::Retry;

use crate::store::Backlog;

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Labelled<M, V = &'static str> = Family<[(&'static str, V); 1], M>;

/// How one run of a job ended.
#[derive(Clone, Copy)]
pub(crate) enum Run {
    Finished,
    Retried,
    RateLimited,
    Gone,
    GaveUp,
    LeaseLost,
}

impl Run {
    const ALL: [Self; 6] = [
        Self::Finished,
        Self::Retried,
        Self::RateLimited,
        Self::Gone,
        Self::GaveUp,
        Self::LeaseLost,
    ];

    fn label(self) -> [(&'static str, &'static str); 1] {
        let outcome = match self {
            Self::Finished => "finished",
            Self::Retried => "retried",
            Self::RateLimited => "rate_limited",
            Self::Gone => "gone",
            Self::GaveUp => "gave_up",
            Self::LeaseLost => "lease_lost",
        };
        [("outcome", outcome)]
    }
}

impl From<Retry> for Run {
    fn from(retry: Retry) -> Self {
        match retry {
            Retry::Backoff => Self::Retried,
            Retry::After(_) => Self::RateLimited,
            Retry::GiveUp => Self::GaveUp,
            Retry::Gone => Self::Gone,
        }
    }
}

/// What is read afresh for each scrape.
#[derive(Default)]
pub(crate) struct Readings {
    /// None while the database is away.
    pub backlog: Option<Backlog>,
    pub swept_until: Option<Timestamp>,
    pub rate_limits: Vec<(u64, u64)>,
}

#[derive(Clone)]
pub(crate) struct Metrics {
    webhooks: Labelled<Counter, u16>,
    runs: Labelled<Counter>,
    verdicts: Labelled<Counter>,
    time_to_verdict: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        let metrics = Self {
            webhooks: Family::default(),
            runs: Family::default(),
            verdicts: Family::default(),
            time_to_verdict: Histogram::new(exponential_buckets(0.125, 2.0, 14)),
        };
        // An alert sees no increase in a series whose first sample is already 1.
        for run in Run::ALL {
            metrics.runs.get_or_create(&run.label()).inc_by(0);
        }
        metrics
    }

    pub fn answered_webhook(&self, status: u16) {
        self.webhooks.get_or_create(&[("status", status)]).inc();
    }

    pub fn ran(&self, run: Run) {
        self.runs.get_or_create(&run.label()).inc();
    }

    pub fn judged(&self, verdict: &'static str, seconds_since_webhook: Option<f64>) {
        self.verdicts.get_or_create(&[("verdict", verdict)]).inc();
        if let Some(seconds) = seconds_since_webhook {
            self.time_to_verdict.observe(seconds);
        }
    }

    pub fn render(&self, readings: &Readings, now: Timestamp) -> String {
        let Self { webhooks, runs, verdicts, time_to_verdict } = self.clone();
        let mut registry = Registry::with_prefix("stayput");
        registry.register("webhooks", "Webhooks, by the status of the answer", webhooks);
        registry.register("runs", "Runs of jobs, by how they ended", runs);
        registry.register("verdicts", "Checks completed", verdicts);
        registry.register("time_to_verdict_seconds", "From webhook to verdict", time_to_verdict);
        readings.register(&mut registry, now);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("a String takes any text");
        text
    }
}

impl Readings {
    fn register(&self, registry: &mut Registry, now: Timestamp) {
        let age = |since| ConstGauge::new(now.duration_since(since).as_secs_f64().max(0.0));
        let up = ConstGauge::new(i64::from(self.backlog.is_some()));
        registry.register("up", "1 when the App is set up and its database answers", up);
        if let Some(Backlog { due, running, waiting, oldest_mark }) = self.backlog {
            let jobs = Labelled::<Gauge>::default();
            for (state, count) in [("due", due), ("running", running), ("waiting", waiting)] {
                jobs.get_or_create(&[("state", state)]).set(count);
            }
            registry.register("jobs", "Jobs in the queue, over all replicas", jobs);
            let oldest = age(oldest_mark.unwrap_or(now));
            registry.register("queue_age_seconds", "Wait of the oldest open webhook", oldest);
        }
        if let Some(until) = self.swept_until {
            registry.register("sweep_age_seconds", "Time since the last whole sweep", age(until));
        }
        let left = Labelled::<Gauge, u64>::default();
        for &(installation, requests) in &self.rate_limits {
            left.get_or_create(&[("installation", installation)]).set(requests.cast_signed());
        }
        registry.register("rate_limit_remaining", "Requests left, as GitHub last said", left);
    }
}
