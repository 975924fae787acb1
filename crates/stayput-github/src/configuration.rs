//! The settings that a change is judged by.

use stayput_analysis::Settings;
use stayput_analysis::settings::SettingsError;
use stayput_terraform::source::SETTINGS_PATH;

use crate::change::Change;
use crate::digest::Digest;
use crate::remote::Remote;
use crate::{Error, source};

pub(crate) struct Configuration {
    pub settings: Settings,
    /// Makes the check red.
    pub broken: Option<Broken>,
    /// Changes when the file does.
    pub digest: Digest,
}

pub(crate) struct Broken {
    pub error: SettingsError,
    /// Whether the fault is in this change's version of the file, rather than the base branch's.
    pub in_change: bool,
}

impl Configuration {
    pub async fn load(remote: &Remote, change: &Change) -> Result<Configuration, Error> {
        let read = async |commit: &str| {
            let mut texts = source::texts(remote, commit, |path| path == SETTINGS_PATH).await?;
            Ok::<_, Error>(texts.remove(SETTINGS_PATH).unwrap_or_default())
        };
        let base = read(&change.tip).await?;
        let proposed = match change.touches(SETTINGS_PATH) {
            true => Some(read(&change.head).await?),
            false => None,
        };
        Ok(Configuration::choose(&base, proposed.as_deref()))
    }

    /// A change's own settings are checked but never used, or it could switch its rules off.
    /// One that repairs a broken file is judged by the defaults.
    fn choose(base: &str, proposed: Option<&str>) -> Configuration {
        let parsed = Settings::parse(base);
        let error = match proposed {
            Some(text) => Settings::parse(text).err(),
            None => parsed.as_ref().err().cloned(),
        };
        Configuration {
            settings: parsed.unwrap_or_default(),
            broken: error.map(|error| Broken { error, in_change: proposed.is_some() }),
            digest: Digest::of(base),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADVISORY: &str = "advisory: true\n";
    const BROKEN: &str = "advisory: true\nrules: [unclosed\n";

    fn chosen(base: &str, proposed: Option<&str>) -> (bool, Option<bool>) {
        let Configuration { settings, broken, .. } = Configuration::choose(base, proposed);
        (settings.advisory, broken.map(|broken| broken.in_change))
    }

    #[test]
    fn only_the_bases_settings_apply() {
        assert_eq!(chosen(ADVISORY, None), (true, None));
        assert_eq!(chosen(ADVISORY, Some("")), (true, None));
        assert_eq!(chosen("", Some(ADVISORY)), (false, None));
    }

    #[test]
    fn a_broken_file_fails_every_change_but_its_repair() {
        assert_eq!(chosen(BROKEN, None), (false, Some(false)));
        assert_eq!(chosen(BROKEN, Some(ADVISORY)), (false, None));
        assert_eq!(chosen(BROKEN, Some(BROKEN)), (false, Some(true)));
        assert_eq!(chosen("", Some(BROKEN)), (false, Some(true)));
    }
}
