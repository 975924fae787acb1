//! One request as the routes see it, and the ways to answer it.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::github::Hub;

/// The most bytes in a comment, or in a check's summary.
pub const TEXT_LIMIT: usize = 65_535;

pub type Answer = Result<Response, Refusal>;

pub struct Call<'a> {
    pub hub: &'a Hub,
    pub method: &'a str,
    /// From the host's root, decoded.
    pub path: &'a str,
    pub query: &'a BTreeMap<String, String>,
    pub headers: &'a HeaderMap,
    pub raw_body: &'a [u8],
    /// Null unless it is JSON.
    pub body: Value,
}

pub struct Refusal(pub u16, pub String);

impl Refusal {
    /// Marks a route that the fake lacks, which fails the test.
    pub const NOT_SERVED: u16 = 501;

    pub fn not_served() -> Self {
        Refusal(Self::NOT_SERVED, "The fake GitHub does not serve this route".into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::from_u16(self.0).unwrap(), Json(json!({"message": self.1}))).into_response()
    }
}

pub fn require(condition: bool, status: u16, message: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal(status, message.to_owned())) }
}

pub fn found<T>(item: Option<T>) -> Result<T, Refusal> {
    item.ok_or_else(|| Refusal(404, "Not Found".into()))
}

/// A required string field of at most `limit` bytes.
pub fn text<'a>(object: &'a Value, field: &str, limit: usize) -> Result<&'a str, Refusal> {
    let text = object[field].as_str().filter(|text| !text.is_empty() && text.len() <= limit);
    text.ok_or_else(|| Refusal(422, format!("{field} must be a string of 1 to {limit} bytes")))
}

/// The items of an array that may be absent.
pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

pub fn ok(body: Value) -> Answer {
    Ok(Json(body).into_response())
}

pub fn created(body: Value) -> Answer {
    Ok((StatusCode::CREATED, Json(body)).into_response())
}

pub fn redirect(address: &str) -> Answer {
    Ok((StatusCode::FOUND, [(header::LOCATION, address)]).into_response())
}

impl Call<'_> {
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.get(name).map(String::as_str)
    }

    /// Whether the query leaves this filter out, or asks for this value.
    pub fn wants(&self, name: &str, value: impl ToString) -> bool {
        self.parameter(name).is_none_or(|wanted| wanted == value.to_string())
    }

    pub fn bearer(&self) -> Option<&str> {
        let authorization = self.headers.get(header::AUTHORIZATION)?.to_str().ok()?;
        Some(authorization.split_once(' ')?.1)
    }

    /// One page of a list, bare or under `key`, with a `Link` to the next.
    pub fn page(&self, key: Option<&str>, all: impl Iterator<Item = Value>) -> Answer {
        let number = |name| self.parameter(name).and_then(|text| text.parse::<usize>().ok());
        let (size, page) = (number("per_page").unwrap_or(30).min(100), number("page").unwrap_or(1));
        let mut rest = all.skip((page - 1) * size);
        let shown: Value = rest.by_ref().take(size).collect();
        let mut response = ok(if let Some(key) = key { json!({key: shown}) } else { shown })?;
        if rest.next().is_some() {
            let mut query = self.query.clone();
            query.insert("page".into(), (page + 1).to_string());
            let next = url::Url::parse_with_params(&(self.hub.url.clone() + self.path), query);
            let link = format!("<{}>; rel=\"next\"", next.unwrap());
            response.headers_mut().insert(header::LINK, link.parse().unwrap());
        }
        Ok(response)
    }
}
