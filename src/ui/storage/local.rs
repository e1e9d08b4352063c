//! What needs storage that answers at once: settings, the tab's identity, and last-moment writes.

use std::cell::RefCell;

use gloo::utils::window;
use web_sys::Storage;

use crate::app::saved::old::Change;

const TAB: &str = "cubemate.tab";
const IDLE_TAB: &str = "cubemate.unported-idle.";
const STASH: &str = "cubemate.unported-stash.";

thread_local! {
    static TAB_ID: RefCell<Option<String>> = RefCell::default();
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

pub fn set(key: &str, text: &str) -> Option<()> {
    local()?.set_item(key, text).ok()
}

pub fn remove(key: &str) -> Option<()> {
    local()?.remove_item(key).ok()
}

/// The entries whose keys start with `prefix`, without it.
pub fn entries(prefix: &str) -> Vec<Change> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| Some(Change { text: get(&key), key: key.strip_prefix(prefix)?.into() }))
        .collect()
}

pub fn tab() -> String {
    TAB_ID.with_borrow(Clone::clone).unwrap_or_default()
}

/// Takes an identity that no open tab has: this tab's own after a reload, else that of a closed
/// tab, so that its work carries on. A duplicated tab finds its original's still in use.
pub fn claim_tab() {
    if TAB_ID.with_borrow(Option::is_some) {
        return;
    }
    let own = session().and_then(|storage| storage.get_item(TAB).ok()?);
    let idle = entries(IDLE_TAB)
        .into_iter()
        .max_by_key(|entry| (Some(&entry.key) == own.as_ref(), entry.text.clone()));
    let id = idle.map_or_else(super::fresh_id, |entry| entry.key);
    remove(&format!("{IDLE_TAB}{id}"));
    session().map(|storage| storage.set_item(TAB, &id));
    TAB_ID.set(Some(id));
}

pub fn release_tab() {
    if let Some(id) = TAB_ID.take() {
        set(&format!("{IDLE_TAB}{id}"), &crate::ui::platform::browser::now().to_string());
    }
}

/// Keeps writes that the database may not finish before the page is gone.
pub fn stash(changes: &[Change]) {
    for change in changes {
        set(&format!("{STASH}{}", change.key), change.text.as_deref().unwrap_or_default());
    }
}

pub fn take_stash() -> Vec<Change> {
    let mut changes = entries(STASH);
    for change in &mut changes {
        remove(&format!("{STASH}{}", change.key));
        change.text.take_if(|text| text.is_empty());
    }
    changes
}
