//! Who acts on the fake GitHub.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct User {
    pub login: &'static str,
    /// As `collaborators/LOGIN/permission` gives it, in every repository.
    pub(crate) permission: &'static str,
}

/// Opens the pull requests.
pub const WRITER: User = User { login: "writer", permission: "write" };
/// A member of the organisation who cannot push.
pub const READER: User = User { login: "reader", permission: "read" };
/// Another App, with write access.
pub const BOT: User = User { login: "other-app[bot]", permission: "write" };
/// stayput, under the name that its registrant chose.
pub(crate) const APP: User = User { login: "acme-stayput[bot]", permission: "none" };
/// Whoever holds a workflow's `GITHUB_TOKEN`.
pub(crate) const ACTIONS: User = User { login: "github-actions[bot]", permission: "none" };

pub(crate) const EVERYONE: [User; 5] = [WRITER, READER, BOT, APP, ACTIONS];

impl User {
    pub(crate) fn id(self) -> u64 {
        1 + EVERYONE.iter().position(|user| *user == self).unwrap() as u64
    }

    /// The login without `[bot]`: an App's slug, and what GraphQL calls the login.
    pub(crate) fn slug(self) -> &'static str {
        self.login.trim_end_matches("[bot]")
    }

    pub(crate) fn is_stayput(self) -> bool {
        self == APP || self == ACTIONS
    }

    pub(crate) fn json(self) -> Value {
        let kind = if self.slug() == self.login { "User" } else { "Bot" };
        json!({"id": self.id(), "login": self.login, "type": kind})
    }

    pub(crate) fn app_json(self) -> Value {
        json!({"id": self.id(), "slug": self.slug(), "name": self.slug()})
    }
}
