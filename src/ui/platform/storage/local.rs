//! The storage that answers at once. Every failure is `None`: it may be blocked or full.

use gloo::utils::window;
use web_sys::Storage;

use crate::app::saved::Entry;
use crate::sorting::Sorting;

#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by all tabs.
    Browser,
    Tab,
}

impl Area {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    pub fn set(self, key: &str, text: &str) -> Option<()> {
        self.storage()?.set_item(key, text).ok()
    }

    pub fn remove(self, key: &str) {
        self.storage().map(|storage| storage.remove_item(key));
    }

    /// The entries whose keys start with `prefix`, without it, in the order of their keys.
    pub fn entries(self, prefix: &str) -> Vec<Entry> {
        let Some(storage) = self.storage() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let entry = |key: String| {
            Some(Entry { key: key.strip_prefix(prefix)?.into(), text: self.get(&key)? })
        };
        let mut entries: Vec<_> = keys.filter_map(entry).collect();
        entries.order_by(|a, b| a.key.cmp(&b.key));
        entries
    }
}
