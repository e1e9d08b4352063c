//! The address and the history entry, which remembers the document on show.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::Performance;

use super::storage::{Area, store};
use crate::app::route::{NoSuchPage, Route};
use crate::app::saved::Id;

/// Browsers refuse or cut much longer addresses; the document still holds everything.
const MOST_ADDRESS_BYTES: usize = 1_500_000;

/// The document on show, for a reload: Chromium drops what the history entry remembers if the
/// address is changed once the reload has begun.
const SHOWN: &str = "cubemate.shown";

/// The history entry of the page on show, as this last wrote or read it.
#[derive(Default)]
struct Entry {
    fragment: String,
    document: Option<Id>,
    /// Counts the pages that have been opened.
    visit: u32,
}

thread_local! {
    static ENTRY: RefCell<Entry> = RefCell::default();
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn document_in_history() -> Option<Id> {
    Some(history().state().ok()?.as_string()?.as_str().into())
}

fn is_reload() -> bool {
    let kind = |performance: Performance| {
        Reflect::get(&performance.get_entries_by_type("navigation").get(0), &"type".into()).ok()
    };
    window().performance().and_then(kind).is_some_and(|kind| kind == "reload")
}

pub fn visit() -> u32 {
    ENTRY.with_borrow(|entry| entry.visit)
}

/// Begins a visit to the browser's present entry, and gives its link and its document.
pub fn arrive() -> (Result<Route, NoSuchPage>, Option<Id>) {
    let reloaded = Area::Tab.get(SHOWN).filter(|_| visit() == 0 && is_reload());
    Area::Tab.remove(SHOWN);
    let (fragment, document) = (fragment(), reloaded.as_deref().map(Id::from));
    let document = document.or_else(document_in_history);
    let link = fragment.parse();
    ENTRY.set(Entry { fragment, document: document.clone(), visit: visit() + 1 });
    (link, document)
}

/// Calls `on_leave` when a link, Back or Forward leads elsewhere.
pub fn listen(on_leave: impl Fn() + Clone + 'static) {
    // Two entries can have one address and different documents, which only `popstate` tells.
    for name in ["popstate", "hashchange"] {
        let on_leave = on_leave.clone();
        let check = move |_: &_| {
            let (fragment, document) = (fragment(), document_in_history());
            // A link to the very address on show only wipes what the entry remembers.
            let has_stayed = ENTRY.with_borrow(|entry| {
                entry.fragment == fragment && (document.is_none() || document == entry.document)
            });
            if has_stayed { record(None) } else { on_leave() }
        };
        EventListener::new(&window(), name, check).forget();
    }
}

/// Writes the document on show to the history entry, and `address` to the address bar.
pub fn record(address: Option<Route>) {
    let (present, document) = (fragment(), store().shown());
    // Once a link has been followed, the entry is that of a page which is about to be opened.
    if document.is_none() || ENTRY.with_borrow(|entry| entry.fragment != present) {
        return;
    }
    if document.as_ref().and_then(|id| Area::Tab.set(SHOWN, &id.to_string())).is_none() {
        Area::Tab.remove(SHOWN);
    }
    let wanted = address.map_or_else(|| present.clone(), written);
    if wanted == present && document == document_in_history() {
        return ENTRY.with_borrow_mut(|entry| entry.document = document);
    }
    let state = document.as_ref().map_or(JsValue::NULL, |id| id.to_string().into());
    let url = (wanted != present).then_some(&*wanted);
    if history().replace_state_with_url(&state, "", url).is_ok() {
        ENTRY.with_borrow_mut(|entry| (entry.fragment, entry.document) = (fragment(), document));
    }
}

fn written(route: Route) -> String {
    let named = route.document().map(|id| store().resolve(&id));
    let bare = Route::to(route.page);
    let write = |route: Route| match &named {
        Some(id) => route.with_document(id).to_string(),
        None => route.to_string(),
    };
    Some(write(route))
        .filter(|text| text.len() <= MOST_ADDRESS_BYTES)
        .unwrap_or_else(|| write(bare))
}
