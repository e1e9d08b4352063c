//! The names of stored things, which addresses carry too.

use std::fmt;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

const PIECE: &str = "piece-";

/// Names a document, or a piece of a large text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(String);

impl Id {
    /// It starts with the time, so that ids sort by age.
    pub fn new(now: u64, seed: u64) -> Self {
        Self(format!("{now:011x}-{seed:x}"))
    }

    /// The same for the same text, so that keeping a thing twice keeps it once.
    pub fn of_text(text: &str) -> Self {
        Self(format!("text-{:x}", fingerprint(text)))
    }

    /// Names a piece by its text, so that it is stored once and damage to it shows.
    pub fn of_piece(text: &str) -> Self {
        Self(format!("{PIECE}{:x}-{:x}", fingerprint(text), text.len()))
    }

    /// Pieces of earlier formats have ids that say nothing of their texts.
    pub(super) fn can_name_piece(&self, text: &str) -> bool {
        !self.0.starts_with(PIECE) || *self == Self::of_piece(text)
    }

    /// Whether it can be a part of a key.
    pub(super) fn is_valid(&self) -> bool {
        !self.0.is_empty() && !self.0.contains('/')
    }

    pub(super) fn made(&self) -> Option<u64> {
        u64::from_str_radix(self.0.split_once('-')?.0, 16).ok()
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Unlike the standard hasher, FNV is the same in every release.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
