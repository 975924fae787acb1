//! Plans that a workflow encrypted to the App's key with `age`.
//!
//! The sealed bytes are a line `OWNER/NAME` and then the plan. Without that line, anyone who can
//! download a sealed plan could upload it to a repository of their own and read the review.

use std::io::Read;
use std::sync::Arc;

use age::x25519::Identity;
use secrecy::{ExposeSecret, SecretString};

use crate::Error;

/// An identity file. Its first key is the current one; the others keep older plans readable.
#[derive(Clone)]
pub struct SealKeys(Arc<[Identity]>);

impl SealKeys {
    /// The text of a new identity file.
    #[expect(deprecated, reason = "the `age` that Debian and Ubuntu ship has no post-quantum keys")]
    pub fn generate() -> SecretString {
        let identity = Identity::generate();
        let (public, secret) = (identity.to_public(), identity.to_string());
        format!("# public key: {public}\n{}\n", secret.expose_secret()).into()
    }

    pub fn parse(file: &str) -> Result<SealKeys, Error> {
        let lines = file.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
        let identities = lines.map(str::parse).collect::<Result<Arc<[Identity]>, _>>().ok();
        identities.filter(|identities| !identities.is_empty()).map(SealKeys).ok_or_else(|| {
            Error::Setup("the sealing key is not an identity file that `age-keygen` made".into())
        })
    }

    /// The public key that workflows seal to.
    pub fn recipient(&self) -> String {
        self.0[0].to_public().to_string()
    }
}

/// The plan inside, or a sentence that says why not.
pub(crate) fn unseal(
    keys: Option<&SealKeys>,
    repository: &str,
    sealed: &[u8],
) -> Result<Vec<u8>, String> {
    const DAMAGED: &str = "it is damaged, or is not in the binary format of `age`";
    let keys = keys.ok_or("the App has no sealing key: set `STAYPUT_SEAL_KEY_FILE`")?;
    let identities = keys.0.iter().map(|identity| identity as &dyn age::Identity);
    let opened = age::Decryptor::new_buffered(sealed).and_then(|it| it.decrypt(identities));
    let mut reader = opened.map_err(|error| match error {
        age::DecryptError::NoMatchingKeys => {
            format!("it was sealed to another key than the App's, `{}`", keys.recipient())
        }
        _ => DAMAGED.to_owned(),
    })?;
    let mut plain = Vec::with_capacity(sealed.len());
    reader.read_to_end(&mut plain).map_err(|_| DAMAGED)?;
    let first_line = plain.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    if !first_line.trim_ascii().eq_ignore_ascii_case(repository.as_bytes()) {
        return Err("its first line does not name this repository: \
            seal `echo \"$GITHUB_REPOSITORY\"` and then the plan"
            .into());
    }
    plain.drain(..first_line.len());
    Ok(plain)
}

/// The workflow that plans, seals to this public key and uploads.
pub fn app_workflow(recipient: &str) -> String {
    include_str!("app-workflow.yml").replace("${{ vars.STAYPUT_RECIPIENT }}", recipient)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(files: &[&SecretString]) -> SealKeys {
        SealKeys::parse(&files.iter().map(|file| file.expose_secret()).collect::<String>()).unwrap()
    }

    fn seal(keys: &SealKeys, text: &str) -> Vec<u8> {
        age::encrypt(&keys.0[0].to_public(), text.as_bytes()).unwrap()
    }

    #[test]
    fn a_plan_opens_only_in_the_repository_that_it_names() {
        let keys = keys(&[&SealKeys::generate()]);
        let open = |repository, text| unseal(Some(&keys), repository, &seal(&keys, text));
        assert_eq!(open("acme/infra", "Acme/Infra\r\n{}").unwrap(), b"{}");
        for (repository, text) in [("acme/infra2", "acme/infra\n{}"), ("acme/infra", "{}")] {
            assert!(open(repository, text).unwrap_err().contains("does not name this repository"));
        }
    }

    #[test]
    fn a_retired_key_opens_plans_while_it_is_in_the_file() {
        let (old, new) = (SealKeys::generate(), SealKeys::generate());
        let sealed = seal(&keys(&[&old]), "a/b\n{}");
        let both = keys(&[&new, &old]);
        assert_eq!(both.recipient(), keys(&[&new]).recipient());
        assert!(unseal(Some(&both), "a/b", &sealed).is_ok());
        assert!(unseal(Some(&keys(&[&new])), "a/b", &sealed).unwrap_err().contains("another key"));
        assert!(unseal(None, "a/b", &sealed).unwrap_err().contains("no sealing key"));
        let cut_short = &sealed[..sealed.len() - 1];
        assert!(unseal(Some(&both), "a/b", cut_short).unwrap_err().contains("damaged"));
    }

    #[test]
    fn a_file_without_a_key_is_refused() {
        assert!(SealKeys::parse("# nothing\n").is_err());
        assert!(SealKeys::parse("age1notasecret\n").is_err());
    }
}
