//! What can go wrong, and whether trying again will help.

use std::time::Duration;

/// No variant holds a token, a download address or anything from a plan.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Setup(String),
    #[error("GitHub could not be reached: {0}")]
    Network(String),
    #[error("GitHub answered {status} to {request}: {message}")]
    Status { status: u16, request: String, message: String },
    #[error("GitHub refused a GraphQL request: {message}")]
    Query { kind: String, message: String },
    #[error("GitHub's answer to {0} has an unexpected shape")]
    Shape(String),
    #[error("GitHub's rate limit is spent for the next {} s", .0.as_secs())]
    RateLimited(Duration),
    #[error("the {0} is gone")]
    Gone(&'static str),
    #[error("{0}")]
    Limit(String),
    #[error("the analysis crashed, which is a fault in stayput")]
    Panic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// Soon, and then less and less often.
    Backoff,
    /// Not before this. It holds for every job of the installation.
    After(Duration),
    /// The same would happen again.
    GiveUp,
    /// There is nothing left to review.
    Gone,
}

impl Error {
    pub fn retry(&self) -> Retry {
        match self {
            Error::RateLimited(wait) => Retry::After(*wait),
            Error::Gone(_) => Retry::Gone,
            Error::Setup(_) | Error::Limit(_) | Error::Panic => Retry::GiveUp,
            _ if self.is_refusal() => Retry::GiveUp,
            // That includes 404: a commit can be unknown for a moment after its webhook.
            _ => Retry::Backoff,
        }
    }

    /// Whether GitHub understood the request and will not carry it out.
    pub(crate) fn is_refusal(&self) -> bool {
        match self {
            Error::Status { status, .. } => matches!(status, 400 | 403 | 410 | 422),
            Error::Query { kind, .. } => matches!(kind.as_str(), "FORBIDDEN" | "UNPROCESSABLE"),
            _ => false,
        }
    }

    pub(crate) fn status(&self) -> Option<u16> {
        match self {
            Error::Status { status, .. } => Some(*status),
            _ => None,
        }
    }

    /// Keeps only the innermost cause, since the outer ones quote signed addresses.
    pub(crate) fn network(error: &(dyn std::error::Error + 'static)) -> Error {
        let innermost = std::iter::successors(Some(error), |error| error.source()).last();
        let cause = innermost.unwrap_or(error).to_string();
        Error::Network(cause.split(" for url").next().unwrap_or_default().to_owned())
    }
}

/// Runs work that would stall the runtime. Its panic costs one job.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Error::Panic)
}
