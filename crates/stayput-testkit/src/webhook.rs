//! Signed webhook deliveries. Like GitHub, this never retries one.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::credentials::{WEBHOOK_SECRET, signature};
use crate::model::{new_id, now};

/// What GitHub records when nothing answers.
const UNREACHABLE: u16 = 502;

#[derive(Clone, Debug)]
pub struct Webhook {
    pub(crate) event: &'static str,
    pub(crate) payload: Value,
    /// Stays the same when the webhook is delivered again.
    guid: String,
    size: usize,
}

impl Webhook {
    /// Has the body end with as many spaces as make it this many bytes.
    pub fn pad_to(&mut self, size: usize) -> &Self {
        self.size = size;
        self
    }
}

pub(crate) struct Delivery {
    pub id: u64,
    pub webhook: Webhook,
    status: u16,
    at: Timestamp,
}

impl Delivery {
    pub fn json(&self) -> Value {
        json!({
            "id": self.id,
            "guid": self.webhook.guid,
            "event": self.webhook.event,
            "action": self.webhook.payload["action"],
            "status_code": self.status,
            "delivered_at": self.at,
        })
    }
}

#[derive(Default)]
pub(crate) struct Mail {
    /// The App's webhook address, while it has one that is up.
    pub target: Option<String>,
    /// Where new webhooks go instead of the outbox.
    pub held: Option<Vec<Webhook>>,
    pub deliveries: Vec<Delivery>,
    outbox: Vec<Webhook>,
    undelivered: usize,
}

pub(crate) struct Courier {
    pub client: reqwest::Client,
    mail: Mutex<Mail>,
    posted: Notify,
}

impl Courier {
    pub fn new() -> Self {
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]);
        let client = client.timeout(Duration::from_secs(10)).build().unwrap();
        Courier { client, mail: Mutex::default(), posted: Notify::new() }
    }

    pub fn mail(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap()
    }

    pub fn send(&self, event: &'static str, payload: Value) {
        let guid = format!("00000000-0000-4000-8000-{:012x}", new_id());
        let webhook = Webhook { event, payload, guid, size: 0 };
        let mut mail = self.mail();
        if let Some(held) = &mut mail.held {
            return held.push(webhook);
        }
        mail.outbox.push(webhook);
        mail.undelivered += 1;
        self.posted.notify_one();
    }

    pub fn is_idle(&self) -> bool {
        self.mail().undelivered == 0
    }

    /// Delivers what is sent, in order.
    pub async fn run(self: Arc<Self>) {
        loop {
            self.posted.notified().await;
            let outbox = mem::take(&mut self.mail().outbox);
            for webhook in outbox {
                crate::jitter::on_the_wire().await;
                self.deliver(webhook).await;
                self.mail().undelivered -= 1;
            }
        }
    }

    pub async fn deliver(&self, webhook: Webhook) -> u16 {
        let status = self.post(&webhook, WEBHOOK_SECRET).await;
        self.record(webhook, status);
        status
    }

    pub fn lose(&self, webhook: Webhook) {
        self.record(webhook, UNREACHABLE);
    }

    pub async fn post(&self, webhook: &Webhook, secret: &str) -> u16 {
        let Some(target) = self.mail().target.clone() else { return UNREACHABLE };
        let mut body = webhook.payload.to_string();
        body += &" ".repeat(webhook.size.saturating_sub(body.len()));
        let request = (self.client.post(target))
            .header("content-type", "application/json")
            .header("x-github-event", webhook.event)
            .header("x-github-delivery", &webhook.guid)
            .header("x-hub-signature-256", signature(secret, body.as_bytes()));
        request.body(body).send().await.map_or(UNREACHABLE, |answer| answer.status().as_u16())
    }

    fn record(&self, webhook: Webhook, status: u16) {
        self.mail().deliveries.push(Delivery { id: new_id(), webhook, status, at: now() });
    }
}
