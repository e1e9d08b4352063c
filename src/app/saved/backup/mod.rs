//! Everything in one file, and back. Both ways take a part at a time, so its size has no limit.

mod reading;
mod splitter;
mod writing;

use std::collections::BTreeMap;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

pub use reading::{Backup, Refusal};
pub(super) use writing::Writer;
pub use writing::{Export, Sink};

use super::Id;

const FORMAT: &str = "cubemate-backup";
const VERSION: u32 = 3;

const SETTING: &str = "setting/";
const DOCUMENT: &str = "document/";
const ROWS: &str = "rows/";
const PIECE: &str = "piece/";

/// One line of a backup. It holds stored texts as they are, so unreadable ones travel too.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Part {
    /// Of all that follows, so that damage shows.
    sum: String,
    key: String,
    text: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    contents: BTreeMap<Id, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
}

impl Part {
    fn new(key: String, text: String) -> Self {
        Self { key, text, ..Self::default() }
    }

    fn checksum(&self) -> String {
        let mut hasher = fnv::FnvHasher::default();
        let mut add = |text: &str| {
            hasher.write(text.as_bytes());
            hasher.write_u8(0);
        };
        add(&self.key);
        add(&self.text);
        for (id, content) in &self.contents {
            add(&id.to_string());
            add(content);
        }
        add(self.place.as_deref().unwrap_or_default());
        format!("{:016x}", hasher.finish())
    }
}

/// Such a setting is a secret, or is true of one device alone, so no backup or folder carries it.
fn stays_on_device(setting: &str) -> bool {
    setting.starts_with("device-")
}
