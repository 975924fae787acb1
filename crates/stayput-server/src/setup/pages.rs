//! The setup's HTML. Templates escape whatever they are given.

use std::path::Path;

use askama::Template;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde_json::Value;
use stayput_github::manifest::Registration;

use super::form::{Answers, NewApp, Problems};
use crate::CredentialsError;

/// Why a step cannot be taken.
pub(super) enum Notice {
    Closed,
    WrongLink,
    GitHub(stayput_github::Error),
    Unsaved(CredentialsError),
}

impl IntoResponse for Notice {
    fn into_response(self) -> Response {
        #[derive(Template)]
        #[template(path = "notice.html")]
        struct Page<'a> {
            title: &'a str,
            cause: Option<String>,
            advice: &'a str,
        }

        let (status, title, cause, advice) = match self {
            Self::Closed => (
                StatusCode::NOT_FOUND,
                "Setup is closed",
                None,
                "This page opens only while the server has no App.",
            ),
            Self::WrongLink => (
                StatusCode::FORBIDDEN,
                "This link does not work",
                None,
                "Open the link that stayput serve printed. Each start prints a new one.",
            ),
            Self::GitHub(error) => (
                StatusCode::BAD_GATEWAY,
                "GitHub did not hand over the App",
                Some(error.to_string()),
                "Reload to try again. If that fails too, delete the App on GitHub and start again \
                 from the printed link.",
            ),
            Self::Unsaved(error) => (
                StatusCode::INTERNAL_SERVER_ERROR,
                "The App's key is not saved yet",
                Some(error.to_string()),
                "Keep the server running, since it holds the only copy. Remove the cause, then \
                 reload this page.",
            ),
        };
        respond(status, &Page { title, cause, advice })
    }
}

pub(super) fn form(answers: &Answers, problems: &Problems) -> Response {
    #[derive(Template)]
    #[template(path = "form.html")]
    struct Page<'a> {
        answers: &'a Answers,
        problems: &'a Problems,
    }

    let is_fine = *problems == Problems::default();
    let status = if is_fine { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY };
    respond(status, &Page { answers, problems })
}

pub(super) fn review(app: &NewApp, manifest: &Value, action: &str) -> Response {
    #[derive(Template)]
    #[template(path = "review.html")]
    struct Page<'a> {
        app: &'a NewApp<'a>,
        permissions: Vec<(String, &'a str, &'a str)>,
        manifest: &'a Value,
        action: &'a str,
    }

    let permissions = (manifest["default_permissions"].as_object().into_iter().flatten())
        .filter_map(|(name, level)| Some((name.replace('_', " "), level.as_str()?, purpose(name))))
        .collect();
    respond(StatusCode::OK, &Page { app, permissions, manifest, action })
}

fn purpose(permission: &str) -> &'static str {
    match permission {
        "actions" => "Download the plans that workflows upload",
        "checks" => "Hold the merge",
        "contents" => "Read the source; commit a fix when asked to",
        "issues" => "Hear /stayput commands",
        "merge_queues" => "Check merge groups too",
        "pull_requests" => "Post the summary and suggestions",
        _ => "Required by GitHub",
    }
}

pub(super) fn created(app: &Registration, directory: &Path, seal_recipient: &str) -> Response {
    #[derive(Template)]
    #[template(path = "created.html")]
    struct Page<'a> {
        app: &'a Registration,
        directory: &'a Path,
        workflow: String,
    }

    let directory = &std::path::absolute(directory).unwrap_or_else(|_| directory.to_owned());
    let workflow = stayput_github::app_workflow(seal_recipient);
    respond(StatusCode::OK, &Page { app, directory, workflow })
}

pub(super) async fn style() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/css")], include_str!("../../templates/style.css"))
}

pub(super) async fn script() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/javascript")], include_str!("../../templates/copy.js"))
}

fn respond(status: StatusCode, page: &impl Template) -> Response {
    const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; \
                          base-uri 'none'; frame-ancestors 'none'";
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        // The address holds a secret, which neither GitHub nor a cache should see.
        (header::REFERRER_POLICY, "strict-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let html = page.render().map(Html).map_err(|error| error.to_string());
    (status, headers, html).into_response()
}
