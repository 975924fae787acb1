//! What the setup page asks, and what it accepts.

use serde::Deserialize;
use url::{Host, Url};

// GitHub's limits.
const LONGEST_LOGIN: usize = 39;
const LONGEST_NAME: usize = 34;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Answers {
    pub public_url: String,
    pub organization: String,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Problems {
    pub public_url: Option<&'static str>,
    pub organization: Option<&'static str>,
}

#[derive(Debug)]
pub(super) struct NewApp<'a> {
    /// A proposal: GitHub's page lets it be changed, and wants it unique across GitHub.
    pub name: String,
    /// With no trailing slash.
    pub public_url: String,
    /// None for a personal account.
    pub organization: Option<&'a str>,
    pub caution: Option<&'static str>,
}

impl Answers {
    pub fn check(&self) -> Result<NewApp<'_>, Problems> {
        match (public_url(self.public_url.trim()), organization(self.organization.trim())) {
            (Ok(url), Ok(organization)) => {
                let mut name = match organization {
                    Some(organization) => format!("stayput-{organization}"),
                    None => format!("stayput-{:04x}", rand::random::<u16>()),
                };
                name.truncate(LONGEST_NAME);
                let base = url.as_str().trim_end_matches('/');
                let public_url = base.strip_suffix("/webhook").unwrap_or(base).to_owned();
                Ok(NewApp { name, public_url, organization, caution: caution(&url) })
            }
            (url, organization) => {
                Err(Problems { public_url: url.err(), organization: organization.err() })
            }
        }
    }
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("Give a whole address, starting with https://.")?;
    let has_login = !url.username().is_empty() || url.password().is_some();
    if has_login || url.query().is_some() || url.fragment().is_some() {
        return Err("Leave out any password, query or fragment.");
    }
    Ok(url)
}

fn organization(text: &str) -> Result<Option<&str>, &'static str> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    if text.len() > LONGEST_LOGIN || !text.chars().all(is_allowed) {
        return Err("Give the name as it stands in the organisation's address, like acme-corp.");
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// Not a refusal, since Enterprise Server may share a private network with this server.
fn caution(url: &Url) -> Option<&'static str> {
    let is_local = match url.host()? {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback() || address.is_private(),
        Host::Ipv6(address) => address.is_loopback() || address.is_unique_local(),
    };
    if is_local {
        return Some("This address is private, so github.com cannot send webhooks to it.");
    }
    (url.scheme() == "http").then_some("Without https://, webhooks cross the network unencrypted.")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(public_url: &str, organization: &str) -> Answers {
        Answers { public_url: public_url.into(), organization: organization.into() }
    }

    #[test]
    fn an_address_is_taken_as_people_paste_it() {
        for text in ["https://a.test/bot", " https://A.test/bot/ ", "https://a.test/bot/webhook"] {
            assert_eq!(answers(text, "").check().unwrap().public_url, "https://a.test/bot");
        }
    }

    #[test]
    fn what_is_no_web_address_is_refused() {
        for text in
            ["", "a.test", "javascript:alert(1)", "https://me:pw@a.test", "https://a.test?x"]
        {
            let problems = answers(text, "acme").check().unwrap_err();
            assert!(problems.public_url.is_some() && problems.organization.is_none(), "{text}");
        }
    }

    #[test]
    fn an_organisation_cannot_change_the_path_on_github() {
        for text in ["acme/../other", "acme?x", "Acme Corp", &"a".repeat(40)] {
            assert!(answers("https://a.test", text).check().unwrap_err().organization.is_some());
        }
    }

    #[test]
    fn the_name_fits_githubs_limit() {
        let answers = answers("https://a.test", &"a".repeat(39));
        assert_eq!(answers.check().unwrap().name, format!("stayput-{}", "a".repeat(26)));
    }

    #[test]
    fn private_and_unencrypted_addresses_get_a_caution() {
        let caution = |text| answers(text, "").check().unwrap().caution;
        assert_eq!(caution("https://a.test"), None);
        assert!(caution("http://a.test").unwrap().contains("unencrypted"));
        assert!(caution("https://192.168.1.5").unwrap().contains("private"));
    }
}
