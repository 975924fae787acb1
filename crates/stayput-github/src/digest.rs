//! Short fingerprints, to tell later whether something has changed.

use std::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(u64);

impl Digest {
    /// Of the `Debug` form, which must not depend on the process, as a hash map's order does.
    pub fn of(value: impl Debug) -> Digest {
        let hash = Sha256::digest(format!("{value:?}"));
        Digest(hash[..6].iter().fold(0, |digest, &byte| digest << 8 | u64::from(byte)))
    }
}

impl Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}
