//! The checks at start. A wrong setting stops the process; what is only away is waited out.

use std::time::Duration;

use stayput_github::Error::{Network, RateLimited, Status};
use stayput_github::{App, AppConfig};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::credentials::Credentials;
use crate::metrics::Metrics;
use crate::store::{Store, StoreError};
use crate::{Config, Error, Service};

const DATABASE_RETRY: Duration = Duration::from_secs(1);
const GITHUB_PATIENCE: Duration = Duration::from_secs(10);

pub(crate) async fn open_store(url: &str) -> Result<Store, StoreError> {
    loop {
        match Store::open(url).await {
            Err(error) if error.is_passing() => tracing::warn!(%error, "waiting for the database"),
            opened => return opened,
        }
        sleep(DATABASE_RETRY).await;
    }
}

pub(crate) async fn service(
    config: &Config,
    store: Store,
    Credentials { app_id, private_key, webhook_secret }: Credentials,
    metrics: Metrics,
) -> Result<Service, Error> {
    let seal_keys = config.keyring.seal_keys()?;
    match &seal_keys {
        Some(keys) => tracing::info!(recipient = keys.recipient(), "opening sealed plans"),
        None => tracing::warn!("STAYPUT_SEAL_KEY_FILE is not set, so no sealed plan can be opened"),
    }
    let app = App::new(AppConfig {
        api_url: config.api_url.clone(),
        app_id,
        private_key,
        seal_keys,
        memory_budget: config.memory_budget,
    })?;
    verify(&app).await.map_err(|error| Error::Refused(app_id, error))?;
    Ok(Service { app, store, webhook_secret, metrics, marked: Notify::new() })
}

/// Webhooks can be stored while GitHub's API is down, so that does not hold up the start.
async fn verify(app: &App) -> Result<(), stayput_github::Error> {
    match timeout(GITHUB_PATIENCE, app.verify()).await {
        Ok(Ok(info)) => {
            for missing in info.missing {
                tracing::warn!(missing, "the App lacks something: add it in the App's settings");
            }
            tracing::info!(app = info.slug, "the credentials work");
        }
        Ok(Err(error @ (Network(_) | RateLimited(_) | Status { status: 500.., .. }))) => {
            tracing::warn!(%error, "cannot verify the credentials now; starting anyway");
        }
        Ok(Err(error)) => return Err(error),
        Err(_) => tracing::warn!("GitHub does not answer; starting with unverified credentials"),
    }
    Ok(())
}
