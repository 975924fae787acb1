//! The log of requests, and the faults that tests put in their way.

use std::sync::mpsc;

use axum::response::{IntoResponse, Response};
use tokio::sync::oneshot;

use crate::api::Refusal;
use crate::github::PATIENCE;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// A GraphQL request's path ends with its operation's name, as in `/graphql#Commit`.
    pub path: String,
    pub body: String,
    /// The answer's status.
    pub status: u16,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The request is refused and has no effect.
    Status(u16),
    /// The request takes effect, and is answered with 502.
    LostResponse,
    /// A secondary rate limit: 403 with `retry-after`.
    RateLimit { seconds: u64 },
}

/// Keeps one answer back until it is dropped.
pub struct Pause {
    reached: mpsc::Receiver<()>,
    _release: oneshot::Sender<()>,
}

struct Trap {
    pattern: String,
    reached: mpsc::Sender<()>,
    release: oneshot::Receiver<()>,
}

type Saboteur = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

#[derive(Default)]
pub(crate) struct Traffic {
    pub log: Vec<Request>,
    pub saboteurs: Vec<Saboteur>,
    traps: Vec<Trap>,
}

impl Request {
    /// `pattern` is a method and a part of the path, such as `POST /reviews`.
    pub fn matches(&self, pattern: &str) -> bool {
        let (method, part) = pattern.split_once(' ').expect("a pattern such as `POST /reviews`");
        self.method == method && self.path.contains(part)
    }
}

impl Pause {
    /// Waits until the request has taken effect.
    pub fn reached(&self) {
        self.reached.recv_timeout(PATIENCE).expect("the awaited request never came");
    }
}

impl Traffic {
    pub fn pause_after(&mut self, pattern: &str) -> Pause {
        let (reached, release) = (mpsc::channel(), oneshot::channel());
        self.traps.push(Trap { pattern: pattern.into(), reached: reached.0, release: release.1 });
        Pause { reached: reached.1, _release: release.0 }
    }

    /// The response, and what to await before sending it.
    pub fn exchange(
        &mut self,
        mut request: Request,
        answer: impl FnOnce() -> Response,
    ) -> (Response, Option<oneshot::Receiver<()>>) {
        let mut response = match self.saboteurs.iter_mut().find_map(|saboteur| saboteur(&request)) {
            None => answer(),
            Some(Fault::Status(status)) => Refusal(status, "Injected fault".into()).into_response(),
            Some(Fault::LostResponse) => {
                answer();
                Refusal(502, "Server Error".into()).into_response()
            }
            Some(Fault::RateLimit { seconds }) => {
                let refusal = Refusal(403, "You have exceeded a secondary rate limit".into());
                ([("retry-after", seconds)], refusal).into_response()
            }
        };
        response.headers_mut().insert("x-ratelimit-remaining", 4999.into());
        let trap = self.traps.extract_if(.., |trap| request.matches(&trap.pattern)).next();
        request.status = response.status().as_u16();
        self.log.push(request);
        (response, trap.and_then(|trap| trap.reached.send(()).ok().map(|()| trap.release)))
    }
}
