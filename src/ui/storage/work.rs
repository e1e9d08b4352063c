//! Work in progress. Each history entry names its work, so a reload or Back resumes it, while
//! a link that is followed starts a new one and leaves the old alone.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::history;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use yew::prelude::*;

use super::{MAIN, fresh_id, local, with_store};
use crate::app::route::{Page, Route};
use crate::app::saved::old::Stamp;
use crate::ui::platform::browser;

const SAVE_DELAY_MS: u32 = 250;

type Snapshot = Box<dyn FnOnce() -> (String, Box<RawValue>)>;

#[derive(Default)]
struct Unsaved {
    parts: Vec<(&'static str, Snapshot)>,
    timer: Option<Timeout>,
}

thread_local! {
    static CURRENT: RefCell<(Page, String)> = const { RefCell::new((Page::HOME, String::new())) };
    static UNSAVED: RefCell<Unsaved> = RefCell::default();
}

/// Chooses the work for a page that is about to be mounted.
pub fn begin_work(link: &Route) {
    flush();
    let named = history()
        .state()
        .ok()
        .and_then(|state| state.as_string())
        .or_else(|| link.get("work").map(String::from));
    let id = with_store(|store| match named {
        Some(id) => store.get(&id).is_none_or(|record| record.page == link.page).then_some(id),
        None if link.has_params() => None,
        None => store.latest_work(link.page, &local::tab()).map(|record| record.id.clone()),
    });
    make_current(link.page, id.unwrap_or_else(fresh_id));
}

pub fn is_current_work(id: &str) -> bool {
    CURRENT.with_borrow(|(_, current)| current == id)
}

fn make_current(page: Page, id: String) {
    let _ = history().replace_state(&id.as_str().into(), "");
    CURRENT.set((page, id));
}

/// What was saved as `part` of this page's work; `None` when the page should start from its link,
/// or its example. If `restore` gives `None` the data counts as damaged, and is set aside.
pub fn resume<Saved: DeserializeOwned, State>(
    part: &str,
    restore: impl FnOnce(Saved) -> Option<State>,
) -> Option<State> {
    let (page, id) = CURRENT.with_borrow(Clone::clone);
    let json = with_store(|store| store.get(&id)?.part(part).map(String::from))?;
    let state = serde_json::from_str(&json).ok().and_then(restore);
    if state.is_none() {
        super::set_aside(&id);
        make_current(page, fresh_id());
    }
    state
}

/// Saves `snapshot(&state)`, a title and a value, as `part` shortly after `state` changes.
/// The first render saves nothing, so merely opening a link leaves no trace.
#[hook]
pub fn use_autosave<State, Saved>(
    part: &'static str,
    state: State,
    snapshot: fn(&State) -> (String, Saved),
) where
    State: PartialEq + 'static,
    Saved: Serialize + 'static,
{
    let state = Rc::new(state);
    let previous = use_mut_ref(|| state.clone()).replace(state.clone());
    if previous != state {
        queue(
            part,
            Box::new(move || {
                let (title, saved) = snapshot(&state);
                (title, super::to_json(&saved))
            }),
        );
    }
}

fn queue(part: &'static str, snapshot: Snapshot) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.parts.retain(|(other, _)| *other != part);
        unsaved.parts.push((part, snapshot));
        unsaved.timer.get_or_insert_with(|| Timeout::new(SAVE_DELAY_MS, flush));
    });
    // A copy gets a new id, and once a reload has begun it is too late to tell the history.
    let id = CURRENT.with_borrow(|(_, id)| id.clone());
    if with_store(|store| store.get(&id).is_some_and(|record| !record.is_work_of(&local::tab()))) {
        flush();
    }
}

pub(super) fn flush() {
    let Unsaved { parts, .. } = UNSAVED.take();
    if parts.is_empty() {
        return;
    }
    let (page, id) = CURRENT.with_borrow(Clone::clone);
    let stamp = Stamp { tab: &local::tab(), now: browser::now(), fresh_id: fresh_id() };
    let mut record = with_store(|store| store.work_to_edit(&id, page, stamp));
    for (part, snapshot) in parts {
        let (title, data) = snapshot();
        if part == MAIN {
            record.set_title(&title);
        }
        record.set_part(part, data);
    }
    // Once a link has been followed, the history entry is no longer this work's to rename.
    if record.id != id && history().state().is_ok_and(|state| state.as_string() == Some(id)) {
        make_current(page, record.id.clone());
    }
    super::write(record.to_change());
}

/// For the recovery panel: it must not panic, whatever was under way.
pub fn last_saved_work() -> String {
    let id = CURRENT.with(|current| current.try_borrow().map(|current| current.1.clone()).ok());
    let text =
        super::STORE.with(|store| Some(store.try_borrow().ok()?.get(&id?)?.part(MAIN)?.to_owned()));
    text.unwrap_or_default()
}
