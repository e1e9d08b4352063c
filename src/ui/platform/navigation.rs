//! The address and the history entry, which remembers the document on show; and Back, which first
//! closes what is open over the page.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use js_sys::Reflect;
use yew::prelude::*;

use super::browser;
use super::history_state::{HistoryState, Twin};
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
    state: HistoryState,
    /// Counts the pages that have been opened.
    visit: u32,
}

type Closer = Rc<RefCell<Callback<()>>>;

thread_local! {
    /// What closes each thing that is open over the page, the topmost last.
    static OVERLAYS: RefCell<Vec<Closer>> = RefCell::default();
    static ENTRY: RefCell<Entry> = RefCell::default();
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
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
    let mut state = HistoryState::present();
    state.document = shown.as_deref().map(Id::from).or(state.document);
    // The recovery panel leaves a crashed page by reloading at another.
    let page = |address: &str| address.parse::<Route>().ok().map(|route| route.page);
    if let Some(address) = address.filter(|address| page(address) == page(&fragment())) {
        state.replace(Some(&address));
    }
    let fragment = fragment();
    let link = fragment.parse();
    let document = state.document.clone();
    ENTRY.set(Entry { fragment, state, visit: visit() + 1 });
    (link, document)
}

/// Calls `on_leave` when a link, Back or Forward leads elsewhere.
pub fn listen(on_leave: fn()) {
    // Two entries can have one address and different documents, which only `popstate` tells.
    for name in ["popstate", "hashchange"] {
        EventListener::new(&window(), name, move |_| follow_history(on_leave)).forget();
    }
}

fn follow_history(on_leave: fn()) {
    let HistoryState { document, twin } = HistoryState::present();
    let (address, left) = ENTRY.with_borrow(|entry| (entry.fragment.clone(), entry.state.clone()));
    match (left.twin, twin) {
        (Twin::Upper(from), Twin::Lower(to)) if from == to => {
            stay_on_twin(twin);
            close_overlay();
        }
        (Twin::Lower(from), Twin::Upper(to)) if from == to => stay_on_twin(twin),
        // A link to the very address on show only wipes what the entry remembers.
        _ if address == fragment() && (document.is_none() || document == left.document) => {
            record(None);
        }
        _ => on_leave(),
    }
}

/// The page has gone on since it left its other entry, which is brought up to date.
fn stay_on_twin(twin: Twin) {
    ENTRY.with_borrow_mut(|entry| {
        entry.state.twin = twin;
        // An empty address would keep the fragment that the entry has.
        entry.state.replace(Some(if entry.fragment.is_empty() { "#/" } else { &entry.fragment }));
        entry.fragment = fragment();
    });
}

/// The upper entry stays when an overlay is closed by its own button, since removing it would race
/// with a link that the button follows. Back then finds nothing open, and goes on.
fn close_overlay() {
    let Some(closer) = OVERLAYS.with_borrow_mut(Vec::pop) else {
        return drop(history().back());
    };
    let close = closer.borrow().clone();
    close.emit(());
    guard_overlays();
}

fn guard_overlays() {
    if is_being_left() || OVERLAYS.with_borrow(Vec::is_empty) {
        return;
    }
    ENTRY.with_borrow_mut(|Entry { state, .. }| {
        if matches!(state.twin, Twin::Upper(_)) {
            return;
        }
        let number = browser::now();
        let twin = |twin| HistoryState { document: state.document.clone(), twin };
        let (lower, upper) = (twin(Twin::Lower(number)), twin(Twin::Upper(number)));
        if lower.replace(None) {
            *state = if upper.push() { upper } else { lower };
        }
    });
}

/// While `is_open`, the browser's Back calls `on_close` instead of leaving the page.
#[hook]
pub fn use_back(is_open: bool, on_close: Callback<()>) {
    let closer: Closer = use_mut_ref(Callback::noop);
    closer.replace(on_close);
    let own = closer.clone();
    // After every render, since what Back was to close may have stayed open.
    use_effect(move || {
        if is_open && !OVERLAYS.with_borrow(|all| all.iter().any(|it| Rc::ptr_eq(it, &own))) {
            OVERLAYS.with_borrow_mut(|all| all.push(own));
            guard_overlays();
        }
    });
    use_effect_with(is_open, move |&was_open| {
        move || {
            OVERLAYS.with_borrow_mut(|all| all.retain(|it| !(was_open && Rc::ptr_eq(it, &closer))))
        }
    });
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
    let state = HistoryState { document, twin: ENTRY.with_borrow(|entry| entry.state.twin) };
    let is_recorded = wanted == present && state == HistoryState::present();
    if is_recorded || state.replace((wanted != present).then_some(&*wanted)) {
        ENTRY.with_borrow_mut(|entry| {
            entry.fragment = fragment();
            entry.state = state;
        });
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
