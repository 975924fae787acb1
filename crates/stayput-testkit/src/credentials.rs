//! What the App and GitHub know each other by.

use std::sync::LazyLock;

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::hmac;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::KeyPair as _;
use jiff::Timestamp;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde_json::Value;

pub const WEBHOOK_SECRET: &str = "the-fake-githubs-webhook-secret";

/// Made once in each process, so that no private key is committed.
static KEY: LazyLock<KeyPair> = LazyLock::new(|| KeyPair::generate(KeySize::Rsa2048).unwrap());

/// The App's key in the PKCS#1 form that GitHub hands out.
pub fn private_key_pem() -> String {
    // PKCS#8 is a header, of a fixed length for this size of key, and then PKCS#1.
    const PKCS8_HEADER: usize = 26;
    let pkcs8 = KEY.as_der().unwrap();
    pem::encode(&pem::Pem::new("RSA PRIVATE KEY", &pkcs8.as_ref()[PKCS8_HEADER..]))
}

/// Whether the App signed this JWT, for no longer than GitHub's ten minutes.
pub fn is_app_jwt(jwt: &str, app_id: u64) -> bool {
    let key = DecodingKey::from_rsa_der(KEY.public_key().as_ref());
    let validation = Validation::new(Algorithm::RS256);
    let Ok(token) = jsonwebtoken::decode::<Value>(jwt, &key, &validation) else { return false };
    let (claims, now) = (token.claims, Timestamp::now().as_second());
    (claims["iss"] == app_id || claims["iss"].as_str() == Some(&app_id.to_string()))
        && claims["iat"].as_i64().is_some_and(|issued| issued <= now)
        && claims["exp"].as_i64().is_some_and(|expires| expires <= now + 600)
}

pub fn signature(secret: &str, body: &[u8]) -> String {
    let key = hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes());
    format!("sha256={}", hex::encode(hmac::sign(&key, body)))
}
