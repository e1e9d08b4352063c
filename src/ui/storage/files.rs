//! Large texts, such as an open file of games, kept apart so that start-up never reads them.

use wasm_bindgen_futures::spawn_local;

use super::database::{self, Table};
use crate::ui::platform::browser;

/// A younger file may belong to a record that another tab is about to write.
const GRACE_MS: u64 = 24 * 60 * 60 * 1000;

/// Stores `text` and returns its id. It stays for as long as some saved state holds that id.
pub fn save_file(text: &str) -> String {
    let id = super::fresh_id();
    let written = database::write_text(Table::Files, &id, Some(text));
    spawn_local(async {
        if written.await.is_none() {
            super::warn_not_saved();
        }
    });
    id
}

pub async fn load_file(id: &str) -> Option<String> {
    database::read(Table::Files, id).await
}

pub(super) fn remove_unused() {
    spawn_local(async {
        for id in database::keys(Table::Files).await.unwrap_or_default() {
            let made = id.split('-').next().and_then(|time| u64::from_str_radix(time, 16).ok());
            let is_old = made.is_some_and(|made| browser::now().saturating_sub(made) > GRACE_MS);
            if is_old && !super::with_store(|store| store.mentions(&id)) {
                database::write_text(Table::Files, &id, None).await;
            }
        }
    });
}
