//! Authenticated REST and GraphQL calls.

use std::sync::Arc;
use std::time::Duration;

use http::Method;
use reqwest::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::auth::Account;
use super::transport::{self, Request, Transport};
use crate::Error;

const READ_RETRY_WAITS: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];

#[derive(Clone)]
pub(crate) struct Client {
    transport: Transport,
    account: Arc<Account>,
    /// What every path is under: `/repos/OWNER/NAME`, or nothing.
    prefix: String,
}

impl Client {
    pub fn new(transport: Transport, account: Arc<Account>) -> Client {
        Client { transport, account, prefix: String::new() }
    }

    pub fn for_repository(self, full_name: &str) -> Client {
        Client { prefix: format!("/repos/{}", transport::encode(full_name)), ..self }
    }

    fn url(&self, path: &str) -> String {
        self.transport.url(&format!("{}{path}", self.prefix))
    }

    /// A read does no harm twice, and one that fails would cost the review all its other requests.
    async fn read(&self, request: &Request) -> Result<Response, Error> {
        for wait in READ_RETRY_WAITS {
            match self.send(request).await {
                Err(Error::Network(_) | Error::Status { status: 500.., .. }) => {
                    tokio::time::sleep(wait).await;
                }
                result => return result,
            }
        }
        self.send(request).await
    }

    async fn send(&self, request: &Request) -> Result<Response, Error> {
        self.account.may_ask()?;
        let exchange = async {
            let token = self.account.bearer(&self.transport).await?;
            let mut response = self.transport.exchange(request, Some(&token)).await?;
            if response.status() == 401 && self.account.discard(&token).await {
                let token = self.account.bearer(&self.transport).await?;
                response = self.transport.exchange(request, Some(&token)).await?;
            }
            self.account.note_response(response.headers());
            transport::accepted(request, response).await
        };
        exchange.await.inspect_err(|error| self.account.note_error(error))
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let request = Request::get(self.url(path));
        transport::json(&request, self.read(&request).await?).await
    }

    /// A response whose body is yet to be read.
    pub async fn download(&self, path: &str) -> Result<Response, Error> {
        let accept = "application/vnd.github.raw+json";
        let request = Request::get(self.url(path));
        let is_blob = path.starts_with("/git/blobs/");
        match self.read(&if is_blob { Request { accept, ..request } } else { request }).await {
            // Storage says this of an address that has lapsed. The next attempt gets a new one.
            Err(error) if error.status() == Some(403) => Err(Error::Network(error.to_string())),
            result => result,
        }
    }

    pub async fn write<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Value,
    ) -> Result<T, Error> {
        let request = Request::write(method, self.url(path), body);
        transport::json(&request, self.send(&request).await?).await
    }

    /// Every item of a list, which is either bare or under `key`.
    pub async fn list<T: DeserializeOwned>(
        &self,
        path: &str,
        key: Option<&str>,
    ) -> Result<Vec<T>, Error> {
        self.list_while(path, key, |_| true).await
    }

    /// The items of a list up to the first that is not wanted.
    pub async fn list_while<T: DeserializeOwned>(
        &self,
        path: &str,
        key: Option<&str>,
        wanted: impl Fn(&T) -> bool,
    ) -> Result<Vec<T>, Error> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let mut next = Some(self.url(&format!("{path}{joint}per_page=100")));
        let mut items = Vec::new();
        while let Some(url) = next {
            let request = Request::get(url);
            let response = self.read(&request).await?;
            next = transport::next_page(response.headers());
            let body: Value = transport::json(&request, response).await?;
            let page = Vec::<T>::deserialize(key.map_or(&body, |key| &body[key]));
            for item in page.map_err(|_| Error::Shape(request.describe()))? {
                if !wanted(&item) {
                    return Ok(items);
                }
                items.push(item);
            }
        }
        Ok(items)
    }

    /// Runs an operation and returns the part of its data that `pointer` names.
    pub async fn graphql<T: DeserializeOwned>(
        &self,
        document: &str,
        variables: Value,
        pointer: &str,
    ) -> Result<T, Error> {
        let body = json!({"query": document, "variables": variables});
        let request = Request::write(Method::POST, self.transport.graphql_url(), body);
        let response = match document.trim_start().starts_with("query") {
            true => self.read(&request).await?,
            false => self.send(&request).await?,
        };
        let wait = transport::stated_wait(response.headers(), jiff::Timestamp::now());
        let answer: Value = transport::json(&request, response).await?;
        if let Some(problem) = answer["errors"].get(0) {
            let field = |name| problem[name].as_str().unwrap_or_default().to_owned();
            let error = match field("type").as_str() {
                "RATE_LIMITED" | "RATE_LIMIT" => transport::rate_limited(wait),
                _ => Error::Query { kind: field("type"), message: field("message") },
            };
            self.account.note_error(&error);
            return Err(error);
        }
        let data = answer["data"].pointer(pointer).and_then(|data| T::deserialize(data).ok());
        data.ok_or_else(|| Error::Shape(request.describe()))
    }
}
