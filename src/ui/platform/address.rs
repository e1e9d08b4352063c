//! Keeps the address in step with a page.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use yew::prelude::*;

use crate::app::route::Route;

/// Safari throws after 100 changes in 30 seconds.
const MIN_INTERVAL_MS: u32 = 350;
/// Browsers refuse or cut much longer addresses; the saved work still holds everything.
const MAX_LENGTH: usize = 1_500_000;

#[derive(Default)]
struct Writer {
    waiting: Option<Box<dyn FnOnce() -> Route>>,
    pause: Option<Timeout>,
}

/// `None` if the address names no page.
pub fn current() -> Option<Route> {
    window().location().hash().ok()?.parse().ok()
}

/// Writes `route()` to the address after each render, at most about three times a second.
#[hook]
pub fn use_address<F>(route: F)
where
    F: FnOnce() -> Route + 'static,
{
    let writer = use_mut_ref(Writer::default);
    writer.borrow_mut().waiting = Some(Box::new(route));
    if writer.borrow().pause.is_none() {
        schedule(&writer, 0);
    }
}

fn schedule(writer: &Rc<RefCell<Writer>>, delay: u32) {
    let weak = Rc::downgrade(writer);
    writer.borrow_mut().pause = Some(Timeout::new(delay, move || {
        let Some(writer) = weak.upgrade() else { return };
        let Writer { waiting, .. } = writer.take();
        if waiting.is_some_and(|route| write(&route())) {
            schedule(&writer, MIN_INTERVAL_MS);
        }
    }));
}

/// Whether the address changed.
fn write(route: &Route) -> bool {
    let mut fragment = route.to_string();
    if fragment.len() > MAX_LENGTH {
        fragment = Route::to(route.page).to_string();
    }
    let state = history().state().unwrap_or_default();
    // Once a link is followed, the entry is that of a page which is about to be mounted.
    let is_own = state.as_string().is_some_and(|work| crate::ui::storage::is_current_work(&work));
    let due = is_own && window().location().hash().is_ok_and(|current| current != fragment);
    let is_written = due && history().replace_state_with_url(&state, "", Some(&fragment)).is_ok();
    if is_written {
        super::navigation::adopt_old_address();
    }
    is_written
}
