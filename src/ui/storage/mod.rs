#![allow(dead_code, unused_imports)]
//! Saved data in the browser. Records are read into memory once, and written through.

mod database;
mod files;
mod local;
mod work;

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use serde::Serialize;
use serde_json::value::RawValue;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::prelude::*;

use crate::app::route::{Page, Route};
use crate::app::saved::old::{self as saved, Change, Record, Shelf, Store};
use crate::ui::notices;
use crate::ui::platform::browser;
use crate::ui::platform::subscribers::{Subscribers, use_subscription};
pub use crate::ui::platform::use_setting;
use database::Table;
pub use files::{load_file, save_file};
pub use work::{begin_work, is_current_work, last_saved_work, resume, use_autosave};

/// The part that holds a page's own state; components within the page name theirs.
pub const MAIN: &str = "main";

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
    static CHANGES: Subscribers = Subscribers::default();
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("cubemate").ok();
    /// Written, but not yet confirmed by the database.
    static IN_FLIGHT: RefCell<Vec<Change>> = RefCell::default();
}

/// Reads what is stored. If storage is blocked the user is told, and the app goes on in memory.
pub async fn open() {
    local::claim_tab();
    match database::read_all(Table::Records).await {
        Some(stored) => {
            STORE.with_borrow_mut(|store| stored.iter().for_each(|change| store.apply(change)));
            recover_stash();
            files::remove_unused();
        }
        None => warn_not_saved(),
    }
    if !with_store(|store| store.set_aside.is_empty()) {
        warn_set_aside();
    }
    listen();
}

/// Writes what a closing tab had no time to, unless something newer got there.
fn recover_stash() {
    for change in local::take_stash() {
        let stashed = change
            .text
            .as_deref()
            .and_then(|text| Record::read(text).ok())
            .map(|record| record.changed);
        let stored = with_store(|store| store.get(&change.key).map(|record| record.changed));
        if stashed.is_none() || stashed > stored {
            write(change);
        }
    }
}

fn listen() {
    EventListener::new(&window(), "pagehide", |_| {
        work::flush();
        IN_FLIGHT.with_borrow(|changes| local::stash(changes));
        local::release_tab();
    })
    .forget();
    EventListener::new(&window(), "pageshow", |_| local::claim_tab()).forget();
    // A phone may end a hidden page without any further event.
    EventListener::new(&window(), "visibilitychange", |_| work::flush()).forget();
    if let Some(channel) = OTHER_TABS.with(Clone::clone) {
        let take_in = |event: &Event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            if let Ok(change) = serde_json::from_str(&json) {
                apply(&change);
            }
        };
        EventListener::new(&channel, "message", take_in).forget();
    }
}

fn apply(change: &Change) {
    STORE.with_borrow_mut(|store| store.apply(change));
    CHANGES.with(Subscribers::notify);
}

pub fn write(change: Change) {
    if let (Some(channel), Ok(json)) =
        (OTHER_TABS.with(Clone::clone), serde_json::to_string(&change))
    {
        let _ = channel.post_message(&json.into());
    }
    IN_FLIGHT.with_borrow_mut(|changes| {
        changes.retain(|other| other.key != change.key);
        changes.push(change.clone());
    });
    let written = database::write(Table::Records, &change);
    apply(&change);
    wasm_bindgen_futures::spawn_local(async move {
        match written.await {
            Some(()) => {
                IN_FLIGHT.with_borrow_mut(|changes| changes.retain(|other| *other != change))
            }
            None => warn_not_saved(),
        }
    });
}

pub fn with_store<T>(read: impl FnOnce(&Store) -> T) -> T {
    STORE.with_borrow(read)
}

/// Redraws the component whenever a record changes, in this tab or another.
#[hook]
pub fn use_store_changes() {
    use_subscription(&CHANGES);
}

/// Puts `state`, of the type that `page` resumes as its [`MAIN`] part, in the library.
pub fn keep(page: Page, title: &str, state: &impl Serialize) {
    add(Shelf::Kept, page, title, to_json(state));
    notices::offer(
        "Saved in your library.",
        "Open library",
        Callback::from(|()| browser::go_to(&Route::to(Page::Library))),
    );
}

pub fn add(shelf: Shelf, page: Page, title: &str, data: Box<RawValue>) {
    let mut record = Record::new(fresh_id(), shelf, page, &local::tab(), browser::now());
    record.set_title(title);
    record.set_part(MAIN, data);
    write(record.to_change());
}

/// Deletes what is stored under `key`, and offers to bring it back.
pub fn delete(key: &str) {
    let stored = with_store(|store| store.stored(key));
    write(Change { key: key.into(), text: None });
    notices::offer("Deleted.", "Undo", Callback::from(move |()| write(stored.clone())));
}

/// Moves a record whose contents cannot be used to where nothing will overwrite it.
pub fn set_aside(id: &str) {
    if let Some(text) = with_store(|store| store.stored(id).text) {
        write(saved::set_aside(id, text));
        write(Change { key: id.into(), text: None });
        warn_set_aside();
    }
}

pub fn setting<T: serde::de::DeserializeOwned + Default>(name: &str) -> T {
    let text = crate::ui::platform::storage::settings::stored(name);
    text.and_then(|text| crate::app::saved::read_setting(&text).ok()).unwrap_or_default()
}

pub fn to_json(state: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(state).expect("saved state has only string keys")
}

/// Starts with the time, so that the age of a file can be told from its id.
fn fresh_id() -> String {
    format!("{:x}-{:x}", browser::now(), crate::random::fresh_seed())
}

fn warn_set_aside() {
    notices::warn(
        "Some saved data is damaged or from a newer release. It is set aside, whole, in the Library.",
    );
}

/// Once a visit: every later change would fail the same way.
fn warn_not_saved() {
    thread_local!(static WARNED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if !WARNED.replace(true) {
        notices::warn(
            "Browser storage is blocked or full, so your work is not being saved. You can go on, and export it from the Library.",
        );
    }
}
