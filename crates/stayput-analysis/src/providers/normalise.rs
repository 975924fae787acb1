//! Spellings that a provider treats as one value.

use std::borrow::Cow;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Spelling {
    #[default]
    Exact,
    /// Azure ignores letter case, and the spaces in a location.
    Azure,
    /// Google takes a link, a path or a bare name for the same object.
    Google,
}

impl Spelling {
    pub fn of(kind: &str) -> Spelling {
        match kind.split('_').next() {
            Some("azurerm" | "azapi" | "azuread") => Spelling::Azure,
            Some("google") => Spelling::Google,
            _ => Spelling::Exact,
        }
    }

    /// The form in which a value can be searched for another object's ID.
    pub fn fold(self, text: &str) -> Cow<'_, str> {
        match self == Spelling::Azure && text.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => text.to_ascii_lowercase().into(),
            false => text.into(),
        }
    }

    /// One spelling for all that mean the same, and for a Google path the project that it names.
    pub fn canonical<'t>(self, attribute: &str, text: &'t str) -> (Cow<'t, str>, Option<&'t str>) {
        let canonical = match (self, attribute) {
            (Spelling::Azure, "location") => text.replace(' ', "").to_ascii_lowercase().into(),
            (Spelling::Google, "location" | "member" | "members") => {
                text.to_ascii_lowercase().into()
            }
            (Spelling::Google, "project") if is_project_number(text) => "".into(),
            (Spelling::Google, "bucket") => text.trim_start_matches("b/").into(),
            (Spelling::Google, _) if attribute != "role" && is_google_path(text) => {
                let project =
                    text.split_once("projects/").and_then(|(_, rest)| rest.split('/').next());
                let project = project.filter(|project| !is_project_number(project));
                return (text.rsplit('/').next().unwrap_or(text).into(), project);
            }
            (_, "protocol" | "ip_protocol") => protocol(text),
            (_, "name" | "dns_name" | "domain_name") if text.ends_with('.') => {
                self.fold(text.trim_end_matches('.'))
            }
            _ => self.fold(text),
        };
        (canonical, None)
    }
}

/// A project also has an ID, and nothing in a plan tells which number goes with which.
pub fn is_project_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_google_path(text: &str) -> bool {
    text.starts_with("projects/")
        || (text.starts_with("https://") && text.contains(".googleapis.com/"))
}

fn protocol(text: &str) -> Cow<'_, str> {
    match text {
        "6" => "tcp".into(),
        "17" => "udp".into(),
        "all" => "-1".into(),
        _ => text.to_ascii_lowercase().into(),
    }
}
