//! Storage as tabs open and close: nothing that a tab had yet to write may go with it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent, PageTransitionEvent};

use super::local::Area;
use super::{Signal, events, folder, locks, settings, store};
use crate::app::model::Notice;
use crate::app::saved::{Entry, Id, Importing, Topic};
use crate::app::words::t;
use crate::ui::platform::browser;
use crate::ui::platform::notices;
use crate::ui::platform::split::from_library;

const STASH: &str = "cubemate.pending.";
/// The stashes of formats 1 and 2, and the notes of idle tabs of format 1.
const LEFT_BY_EARLIER_FORMATS: [&str; 3] =
    ["cubemate.stash.", "cubemate.unwritten.", "cubemate.idle-tab."];
const PATIENCE_MS: u32 = 5000;
/// Clearing up waits until the page has been drawn and used.
const SETTLING_MS: u32 = 3000;

thread_local! {
    /// A tab of an earlier format must not hear, or it would read again and find its work gone.
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("cubemate format 3").ok();
    static OWN_STASH: String =
        format!("{STASH}{}", Id::new(browser::now(), crate::random::fresh_seed()));
}

/// Takes in what closed tabs, and any tab of an earlier format, have left. Tabs take turns at it, so that
/// none reads a document while another still has its last change in hand.
pub async fn recover() {
    let _turn = locks::take("recovery", PATIENCE_MS).await;
    let stashes = Area::Browser.entries(STASH);
    for Entry { key, text } in &stashes {
        store().take_stash(text);
        Area::Browser.remove(&format!("{STASH}{key}"));
    }
    if !stashes.is_empty() {
        // They are this tab's now, and must outlive it too.
        stash();
        store().flush().await;
        unstash();
    }

    let left = LEFT_BY_EARLIER_FORMATS.map(|prefix| Area::Browser.entries(prefix));
    let is_due =
        left.iter().any(|entries| !entries.is_empty()) || store().holds_earlier_format().await;
    if is_due && from_library!(migrate(left => [Vec<Entry>; 3]) -> ()).is_none() {
        notices::show_lasting(Notice {
            text: t!("saved-not-migrated").into(),
            is_warning: true,
            button: None,
        });
    }
}

async fn migrate(left: [Vec<Entry>; 3]) {
    let [mut records, stashes, _] = left.clone();
    records.retain(|entry| !entry.text.is_empty());
    if store().migrate(records, stashes, &show_migration_progress).await {
        for (prefix, entries) in LEFT_BY_EARLIER_FORMATS.into_iter().zip(left) {
            entries
                .iter()
                .for_each(|entry| Area::Browser.remove(&format!("{prefix}{}", entry.key)));
        }
    }
}

async fn clear_expired((): ()) {
    let _ = store().clear_expired().await;
}

fn show_migration_progress(count: usize) {
    if let Some(message) = document().get_element_by_id("splash-message") {
        let text = t!("saved-migrating", count);
        message.set_text_content(Some(&text));
    }
}

fn stash() {
    store().stash().map(|text| OWN_STASH.with(|key| Area::Browser.set(key, &text)));
}

fn unstash() {
    OWN_STASH.with(|key| Area::Browser.remove(key));
}

pub fn tell_other_tabs(topics: &[Topic]) {
    if let (Some(channel), Ok(json)) =
        (OTHER_TABS.with(Clone::clone), serde_json::to_string(topics))
    {
        let _ = channel.post_message(&json.into());
    }
}

pub fn start() {
    let on = |name: &'static str, handle: fn(&web_sys::Event)| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, handle).forget();
    };
    // A phone may end a hidden page without any further event.
    on("visibilitychange", |_| {
        if document().hidden() {
            super::suspend();
        }
        folder::sync();
    });
    on("focus", |_| {
        spawn_local(async {
            // The user may have come from a tab of an earlier release.
            if super::HAS_OPENED.get() {
                recover().await;
                folder::sync();
            }
        });
    });
    on("beforeunload", |event| {
        let is_importing = matches!(store().importing(), Importing::Storing { .. });
        if events::is_failing() || is_importing || store().has_too_much_to_stash() {
            event.prevent_default();
        }
    });
    on("pagehide", |_| {
        super::signal(&Signal::Suspending);
        stash();
    });
    // While the page was put away, other tabs may have changed what it shows.
    on("pageshow", |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            if events::is_failing() { unstash() } else { drop(window().location().reload()) }
        }
    });
    on("storage", |_| {
        settings::announce_change();
        folder::announce_change();
    });

    if let Some(channel) = OTHER_TABS.with(Clone::clone) {
        let pass_on = |event: &web_sys::Event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            let topics: Vec<Topic> = serde_json::from_str(&json).unwrap_or_default();
            if topics.contains(&Topic::Documents) {
                spawn_local(async { store().check_open_documents().await });
            }
            topics.into_iter().for_each(|topic| super::signal(&Signal::Changed(topic)));
        };
        EventListener::new(&channel, "message", pass_on).forget();
    }
    Timeout::new(SETTLING_MS, || {
        events::remind_to_export();
        // If storage fails, the next visit clears up instead.
        spawn_local(async {
            if store().is_new_day().await {
                from_library!(clear_expired(() => ()) -> ());
            }
        });
    })
    .forget();
}

/// What waits for the first page to have found its document.
pub fn after_first_opening() {
    spawn_local(async { store().report_interrupted_import().await });
    folder::sync();
}
