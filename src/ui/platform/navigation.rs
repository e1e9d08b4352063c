//! The address and the history entry, which remembers the document on show.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::storage::{Area, store};
use crate::app::route::{NoSuchPage, Route};
use crate::app::saved::Id;

/// Browsers refuse or cut much longer addresses; the document still holds everything.
const MOST_ADDRESS_BYTES: usize = 1_500_000;

/// The document on show, for a reload: Chromium drops what the history entry remembers if the
/// address is changed once the reload has begun.
const SHOWN: &str = "cubemate.shown";
/// The address that a reload is to open, since the address bar lags behind the page.
const LAST_ADDRESS: &str = "cubemate.address";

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

/// Whether a reload led to the present address, and nothing has led away while the app loaded.
fn is_reload() -> bool {
    let loading = window().performance().map(|it| it.get_entries_by_type("navigation").get(0));
    let field = |name: &str| Reflect::get(loading.as_ref()?, &name.into()).ok()?.as_string();
    field("type").as_deref() == Some("reload") && field("name") == window().location().href().ok()
}

pub fn visit() -> u32 {
    ENTRY.with_borrow(|entry| entry.visit)
}

/// Begins a visit to the browser's present entry, and gives its link and its document.
pub fn arrive() -> (Result<Route, NoSuchPage>, Option<Id>) {
    let [shown, address] = [SHOWN, LAST_ADDRESS].map(|key| {
        let text = Area::Tab.get(key).filter(|_| visit() == 0 && is_reload());
        Area::Tab.remove(key);
        text
    });
    let document = shown.as_deref().map(Id::from).or_else(document_in_history);
    // The recovery panel leaves a crashed page by reloading at another.
    let page = |address: &str| address.parse::<Route>().ok().map(|route| route.page);
    if let Some(address) = address.filter(|address| page(address) == page(&fragment())) {
        replace_entry(document.as_ref(), Some(&address));
    }
    let fragment = fragment();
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

/// Once a link has been followed, the entry is that of a page which is about to be opened.
fn is_being_left() -> bool {
    ENTRY.with_borrow(|entry| entry.fragment != fragment())
}

/// Keeps the address of a page that may be about to be unloaded.
pub fn keep_for_reload(address: impl FnOnce() -> Option<Route>) {
    if !is_being_left() {
        address().map(|route| Area::Tab.set(LAST_ADDRESS, &written(route)));
    }
}

/// Writes the document on show to the history entry, and `address` to the address bar.
pub fn record(address: Option<Route>) {
    let (present, document) = (fragment(), store().shown());
    if document.is_none() || is_being_left() {
        return;
    }
    Area::Tab.remove(LAST_ADDRESS);
    if document.as_ref().and_then(|id| Area::Tab.set(SHOWN, &id.to_string())).is_none() {
        Area::Tab.remove(SHOWN);
    }
    let wanted = address.map_or_else(|| present.clone(), written);
    if wanted == present && document == document_in_history() {
        return ENTRY.with_borrow_mut(|entry| entry.document = document);
    }
    if replace_entry(document.as_ref(), (wanted != present).then_some(&*wanted)) {
        ENTRY.with_borrow_mut(|entry| (entry.fragment, entry.document) = (fragment(), document));
    }
}

/// Says whether the browser allowed it.
fn replace_entry(document: Option<&Id>, address: Option<&str>) -> bool {
    let state = document.map_or(JsValue::NULL, |id| id.to_string().into());
    history().replace_state_with_url(&state, "", address).is_ok()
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

/// While `is_open`, the browser's Back calls `on_close` instead of leaving the page.
#[yew::hook]
pub fn use_back(_is_open: bool, _on_close: yew::Callback<()>) {}
