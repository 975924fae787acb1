//! The App's secrets: from the environment, or from the directory that the setup page fills.
//!
//! The directory holds a file for each value, so it can be mounted as a Kubernetes secret.

use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use secrecy::{ExposeSecret, SecretString};
use stayput_github::SealKeys;

const APP_ID: &str = "app-id";
const PRIVATE_KEY: &str = "private-key.pem";
const WEBHOOK_SECRET: &str = "webhook-secret";
const SEAL_KEY: &str = "seal-key.txt";

#[derive(Debug, thiserror::Error)]
pub enum CredentialsError {
    #[error(
        "{0} is not set. Set all of STAYPUT_APP_ID, STAYPUT_PRIVATE_KEY_FILE and \
         STAYPUT_WEBHOOK_SECRET, or none of them to use the setup page"
    )]
    Incomplete(&'static str),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    #[error("a setting that ends in _FILE takes the path of a key, not the key itself")]
    NotAPath,
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    #[error("{} does not hold {}", .0.display(), .1)]
    Invalid(PathBuf, &'static str),
}

pub(crate) struct Credentials {
    pub app_id: u64,
    pub private_key: SecretString,
    pub webhook_secret: SecretString,
}

/// Where the secrets are. Those that are given one by one win over the directory.
#[derive(Clone, Debug, Default)]
pub struct Keyring {
    pub app_id: Option<u64>,
    pub private_key_file: Option<PathBuf>,
    pub webhook_secret: Option<SecretString>,
    pub seal_key_file: Option<PathBuf>,
    pub directory: PathBuf,
}

impl Keyring {
    /// None when the App has yet to be set up.
    pub(crate) fn credentials(&self) -> Result<Option<Credentials>, CredentialsError> {
        use CredentialsError::Incomplete;
        let secret = self.webhook_secret.clone().filter(|text| !text.expose_secret().is_empty());
        if self.app_id.is_none() && self.private_key_file.is_none() && secret.is_none() {
            return self.saved();
        }
        let key_file = self.private_key_file.as_ref();
        Ok(Some(Credentials {
            app_id: self.app_id.ok_or(Incomplete("STAYPUT_APP_ID"))?,
            webhook_secret: secret.ok_or(Incomplete("STAYPUT_WEBHOOK_SECRET"))?,
            private_key: read(key_file.ok_or(Incomplete("STAYPUT_PRIVATE_KEY_FILE"))?)?,
        }))
    }

    pub(crate) fn seal_keys(&self) -> Result<Option<SealKeys>, CredentialsError> {
        match &self.seal_key_file {
            Some(path) => Some(path.clone()),
            None => self.saved_file(SEAL_KEY)?,
        }
        .map(|path| read_seal_keys(&path))
        .transpose()
    }

    /// Makes a sealing key unless there is one. It comes before the App is created, and proves
    /// the directory writable: GitHub shows an App's private key only once.
    pub(crate) fn prepare(&self) -> Result<SealKeys, CredentialsError> {
        self.write(".gitignore", "*\n")?;
        if let Some(keys) = self.seal_keys()? {
            return Ok(keys);
        }
        self.write(SEAL_KEY, SealKeys::generate().expose_secret())?;
        read_seal_keys(&self.directory.join(SEAL_KEY))
    }

    pub(crate) fn save(&self, credentials: &Credentials) -> Result<(), CredentialsError> {
        self.write(PRIVATE_KEY, credentials.private_key.expose_secret())?;
        self.write(WEBHOOK_SECRET, credentials.webhook_secret.expose_secret())?;
        // Last, because it stands for the whole set.
        self.write(APP_ID, &credentials.app_id.to_string())
    }

    fn saved(&self) -> Result<Option<Credentials>, CredentialsError> {
        let Some(id_file) = self.saved_file(APP_ID)? else { return Ok(None) };
        let app_id = read(&id_file)?.expose_secret().parse();
        let secret_file = self.directory.join(WEBHOOK_SECRET);
        let webhook_secret = read(&secret_file)?;
        if webhook_secret.expose_secret().is_empty() {
            return Err(CredentialsError::Invalid(secret_file, "a secret"));
        }
        Ok(Some(Credentials {
            app_id: app_id.map_err(|_| CredentialsError::Invalid(id_file, "a number"))?,
            private_key: read(&self.directory.join(PRIVATE_KEY))?,
            webhook_secret,
        }))
    }

    fn saved_file(&self, name: &str) -> Result<Option<PathBuf>, CredentialsError> {
        let path = self.directory.join(name);
        match path.try_exists() {
            Ok(exists) => Ok(exists.then_some(path)),
            Err(error) => Err(CredentialsError::Read(path, error)),
        }
    }

    /// Whole or not at all, and never readable by anyone but its owner.
    fn write(&self, name: &str, text: &str) -> Result<(), CredentialsError> {
        let path = self.directory.join(name);
        let draft = path.with_extension("new");
        let (mut directory, mut file) = (DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            directory.mode(0o700);
            file.mode(0o600);
        }
        let mut write = || {
            directory.recursive(true).create(&self.directory)?;
            let _ = fs::remove_file(&draft);
            let mut file = file.write(true).create_new(true).open(&draft)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        };
        write().map_err(|error| CredentialsError::Write(path, error))
    }
}

fn read(path: &Path) -> Result<SecretString, CredentialsError> {
    match fs::read_to_string(path) {
        Ok(text) => Ok(text.trim().into()),
        Err(_) if is_key(&path.to_string_lossy()) => Err(CredentialsError::NotAPath),
        Err(error) => Err(CredentialsError::Read(path.to_owned(), error)),
    }
}

/// An error that quoted such a path would put the key in the logs.
fn is_key(text: &str) -> bool {
    text.contains("PRIVATE KEY-----") || text.contains("AGE-SECRET-KEY-")
}

fn read_seal_keys(path: &Path) -> Result<SealKeys, CredentialsError> {
    SealKeys::parse(read(path)?.expose_secret())
        .map_err(|_| CredentialsError::Invalid(path.to_owned(), "an age identity"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn empty() -> (tempfile::TempDir, Keyring) {
        let parent = tempfile::tempdir().unwrap();
        let keyring = Keyring { directory: parent.path().join("keys"), ..Keyring::default() };
        (parent, keyring)
    }

    fn app() -> Credentials {
        Credentials { app_id: 7, private_key: "PEM".into(), webhook_secret: "hush".into() }
    }

    #[test]
    fn what_setup_saves_is_found_at_the_next_start() {
        let (_parent, keyring) = empty();
        let recipient = keyring.prepare().unwrap().recipient();
        assert!(keyring.credentials().unwrap().is_none());
        assert_eq!(keyring.prepare().unwrap().recipient(), recipient);

        keyring.save(&app()).unwrap();
        let found = keyring.credentials().unwrap().unwrap();
        let secrets = (found.private_key.expose_secret(), found.webhook_secret.expose_secret());
        assert_eq!((found.app_id, secrets), (7, ("PEM", "hush")));
        assert_eq!(keyring.seal_keys().unwrap().unwrap().recipient(), recipient);
    }

    #[test]
    #[cfg(unix)]
    fn only_the_owner_can_read_them() {
        use std::os::unix::fs::PermissionsExt;
        let (_parent, keyring) = empty();
        keyring.prepare().unwrap();
        keyring.save(&app()).unwrap();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let files = fs::read_dir(&keyring.directory).unwrap().map(|it| mode(&it.unwrap().path()));
        assert_eq!((mode(&keyring.directory), Vec::from_iter(files)), (0o700, vec![0o600; 5]));
    }

    #[test]
    fn opening_the_setup_page_overwrites_no_secret() {
        let (_parent, keyring) = empty();
        keyring.write(WEBHOOK_SECRET, "hush").unwrap();
        keyring.prepare().unwrap();
        assert_eq!(read(&keyring.directory.join(WEBHOOK_SECRET)).unwrap().expose_secret(), "hush");
    }

    #[test]
    fn half_a_set_of_settings_is_an_error_even_beside_saved_ones() {
        let (_parent, saved) = empty();
        saved.save(&app()).unwrap();
        let keyring = Keyring { app_id: Some(8), webhook_secret: Some("".into()), ..saved };
        let error = keyring.credentials().err().unwrap().to_string();
        assert!(error.starts_with("STAYPUT_WEBHOOK_SECRET is not set"), "{error}");
    }

    #[test]
    fn a_key_given_in_place_of_its_path_is_not_repeated() {
        let (_parent, keyring) = empty();
        let keyring = Keyring { seal_key_file: Some("AGE-SECRET-KEY-1HUSH".into()), ..keyring };
        let error = keyring.seal_keys().err().unwrap().to_string();
        assert!(!error.contains("HUSH"), "{error}");
    }
}
