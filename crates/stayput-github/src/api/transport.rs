//! One HTTP exchange with GitHub. Nothing is retried here: a repeated POST could post twice.

use std::time::Duration;

use http::{HeaderMap, Method};
use jiff::Timestamp;
use octocrab::Octocrab;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::{Response, Url};
use secrecy::SecretString;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Error;

const JSON: &str = "application/vnd.github+json";
const MAX_JSON_BYTES: u64 = 64 << 20;
const UNSTATED_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct Transport {
    octocrab: Octocrab,
    rest: String,
}

pub(crate) struct Request {
    pub method: Method,
    pub url: String,
    pub accept: &'static str,
    pub body: Option<serde_json::Value>,
}

impl Request {
    pub fn get(url: String) -> Request {
        Request { method: Method::GET, url, accept: JSON, body: None }
    }

    pub fn write(method: Method, url: String, body: serde_json::Value) -> Request {
        Request { method, url, accept: JSON, body: Some(body) }
    }

    /// The method and path, for an error message.
    pub fn describe(&self) -> String {
        let url = Url::parse(&self.url);
        format!("{} {}", self.method, url.as_ref().map_or("", Url::path))
    }
}

impl Transport {
    pub fn new(api_url: &str) -> Result<Transport, Error> {
        let url = parse_api_url(api_url)?;
        let failed = |error: &dyn std::error::Error| {
            Error::Setup(format!("cannot set up an HTTP client: {error}"))
        };
        let client = reqwest::Client::builder()
            .connect_timeout(Duration::from_secs(10))
            .read_timeout(Duration::from_secs(60))
            .build()
            .map_err(|error| failed(&error))?;
        // Rooted at the host, since Enterprise Server's GraphQL lies outside its REST root.
        let octocrab = Octocrab::builder()
            .base_uri(url.origin().ascii_serialization())
            .and_then(|builder| builder.build_with_reqwest(client))
            .map_err(|error| failed(&error))?;
        Ok(Transport { octocrab, rest: url.as_str().trim_end_matches('/').to_owned() })
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.rest)
    }

    pub fn graphql_url(&self) -> String {
        format!("{}/graphql", self.rest.trim_end_matches("/v3"))
    }

    /// The response, whatever its status. The token goes to the API's host alone.
    pub async fn exchange(
        &self,
        request: &Request,
        token: Option<&SecretString>,
    ) -> Result<Response, Error> {
        let send = async {
            let builder = http::Request::builder()
                .method(request.method.clone())
                .uri(&request.url)
                .header(http::header::ACCEPT, request.accept);
            let built = self.octocrab.build_request(builder, request.body.as_ref())?;
            match token {
                Some(token) => self.octocrab.user_access_token(token.clone())?.execute(built).await,
                None => self.octocrab.execute(built).await,
            }
        };
        let response = send.await.map_err(|error| Error::network(&error))?;
        Ok(response.map(reqwest::Body::wrap).into())
    }
}

fn parse_api_url(api_url: &str) -> Result<Url, Error> {
    let url = Url::parse(api_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| Error::Setup(format!("the API's address {api_url:?} is not an HTTP URL")))
}

/// Where people see what the API at this address serves.
pub(crate) fn web_url(api_url: &str) -> Result<String, Error> {
    let url = parse_api_url(api_url)?;
    let origin = url.origin().ascii_serialization();
    Ok(if url.path() == "/" { origin.replacen("://api.", "://", 1) } else { origin })
}

/// Makes other people's text fit for a path or a query. Slashes stay, as branch names need them.
pub(crate) fn encode(text: &str) -> impl std::fmt::Display {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(text, ESCAPED)
}

/// Turns any status but success into an error.
pub(crate) async fn accepted(request: &Request, response: Response) -> Result<Response, Error> {
    #[derive(Deserialize)]
    struct Refusal {
        message: String,
    }

    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    let stated = stated_wait(response.headers(), Timestamp::now());
    let message = match json::<Refusal>(request, response).await {
        Ok(refusal) => refusal.message.chars().take(300).collect(),
        Err(_) => status.canonical_reason().unwrap_or_default().to_owned(),
    };
    let is_limit = stated.is_some() || message.contains("rate limit");
    Err(match status.as_u16() {
        429 => rate_limited(stated),
        403 if is_limit => rate_limited(stated),
        status => Error::Status { status, request: request.describe(), message },
    })
}

pub(crate) fn rate_limited(stated: Option<Duration>) -> Error {
    Error::RateLimited(stated.unwrap_or(UNSTATED_WAIT))
}

/// How long a response asks us to stay away.
pub(crate) fn stated_wait(headers: &HeaderMap, now: Timestamp) -> Option<Duration> {
    let until_reset = || {
        let is_spent = number(headers, "x-ratelimit-remaining") == Some(0);
        let reset = number(headers, "x-ratelimit-reset").filter(|_| is_spent)?;
        Some(reset.saturating_sub(now.as_second().unsigned_abs()))
    };
    let seconds = number(headers, "retry-after").or_else(until_reset)?;
    Some(Duration::from_secs(seconds.clamp(1, 3600)))
}

pub(crate) fn number(headers: &HeaderMap, name: &str) -> Option<u64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

pub(crate) fn next_page(headers: &HeaderMap) -> Option<String> {
    let mut links = headers.get(http::header::LINK)?.to_str().ok()?.split('<');
    let (url, _) = links.find(|link| link.contains(r#"rel="next""#))?.split_once('>')?;
    Some(url.to_owned())
}

/// The whole body, or `None` as soon as it is longer than `limit`.
pub(crate) async fn bytes(mut response: Response, limit: u64) -> Result<Option<Vec<u8>>, Error> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|error| Error::network(&error))? {
        if (body.len() + chunk.len()) as u64 > limit {
            return Ok(None);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Some(body))
}

pub(crate) async fn json<T: DeserializeOwned>(
    request: &Request,
    response: Response,
) -> Result<T, Error> {
    let body = bytes(response, MAX_JSON_BYTES).await?;
    body.and_then(|body| serde_json::from_slice(&body).ok())
        .ok_or_else(|| Error::Shape(request.describe()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Retry;

    async fn advice(status: u16, headers: &[(&str, &str)], body: &str) -> Retry {
        let mut response = http::Response::builder().status(status);
        for (name, value) in headers {
            response = response.header(*name, *value);
        }
        let response = response.body(body.to_owned()).unwrap().into();
        let request = Request::get("https://api.github.com/x?sig=1".into());
        accepted(&request, response).await.unwrap_err().retry()
    }

    #[tokio::test]
    async fn a_limit_is_told_from_a_refusal() {
        let wait = |seconds| Retry::After(Duration::from_secs(seconds));
        let secondary = r#"{"message": "You have exceeded a secondary rate limit."}"#;
        let forbidden = r#"{"message": "Resource not accessible by integration"}"#;
        let plenty = [("x-ratelimit-remaining", "12"), ("x-ratelimit-reset", "99999999999")];
        assert_eq!(advice(403, &[("retry-after", "7")], "").await, wait(7));
        assert_eq!(advice(403, &plenty, secondary).await, wait(60));
        assert_eq!(advice(429, &[], "").await, wait(60));
        assert_eq!(advice(403, &plenty, forbidden).await, Retry::GiveUp);
        assert_eq!(advice(503, &[], "<html>").await, Retry::Backoff);
        assert_eq!(advice(404, &[], "{}").await, Retry::Backoff);
    }

    #[test]
    fn a_spent_limit_lasts_until_its_reset() {
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-remaining", 0.into());
        headers.insert("x-ratelimit-reset", 1090.into());
        let at = |second| stated_wait(&headers, Timestamp::from_second(second).unwrap());
        assert_eq!(at(1000), Some(Duration::from_secs(90)));
        assert_eq!(at(2000), Some(Duration::from_secs(1)));
    }

    #[test]
    fn the_web_address_follows_from_the_api() {
        assert_eq!(web_url("https://api.github.com").unwrap(), "https://github.com");
        assert_eq!(web_url("https://api.acme.ghe.com/").unwrap(), "https://acme.ghe.com");
        assert_eq!(web_url("https://api.acme.test/api/v3").unwrap(), "https://api.acme.test");
        assert!(web_url("github.com").is_err());
    }
}
