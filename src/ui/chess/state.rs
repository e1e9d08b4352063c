//! The page's reducer, and its ties to the browser.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Dispatch;
use crate::app::chess::board::Gesture;
use crate::app::chess::clock::Timestamp;
use crate::app::chess::{Action, Notice, Saved, Sheet, Study};
use crate::app::route::{Page, Route};
use crate::chess::game::NodeId;
use crate::ui::notices::announce;
use crate::ui::platform::address::use_address;
use crate::ui::platform::browser;
use crate::ui::platform::keys::use_keys;
use crate::ui::storage::{self, MAIN, use_autosave};

/// Writing out a game of more moves takes too long to do at every step of a scrub.
const LONG_GAME: usize = 2000;
const SETTLING_MS: u32 = 600;
const HAS_OWN_UNDO: &str = "textarea, dialog, input:not([type=range], [type=checkbox])";

impl Reducible for Study {
    type Action = (Action, Timestamp);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut study = Rc::unwrap_or_clone(self);
        study.apply(action, now);
        Rc::new(study)
    }
}

/// The page's state, kept in step with storage, the address, the keys and screen readers.
#[hook]
pub fn use_study(link: &Route, automatic_claims: bool) -> (UseReducerHandle<Study>, Dispatch) {
    let study = use_reducer(|| {
        storage::resume(MAIN, |saved: Saved| saved.restore(browser::now()))
            .unwrap_or_else(|| Study::from_link(link))
    });
    let dispatcher = study.dispatcher();
    let dispatch =
        use_callback((), move |action, ()| dispatcher.dispatch((action, browser::now())));

    let on_claims = dispatch.clone();
    use_effect_with(automatic_claims, move |&on| on_claims.emit(Action::AutomaticClaims(on)));

    let sheet = Sheet { cursor: use_settled_cursor(&study.sheet), ..study.sheet.clone() };
    use_autosave(MAIN, (sheet, study.flipped), |(sheet, flipped)| {
        (sheet.title(), Saved::new(sheet, *flipped))
    });
    let (shown, link) = (study.clone(), link.clone());
    use_address(move || match shown.notice {
        // The text that could not be read is there to be mended.
        Some(Notice::BadLink(_)) => link,
        _ if shown.sheet.game.move_count() <= LONG_GAME => shown.sheet.link(),
        _ if shown.history.can_undo() => Route::to(Page::Chess),
        _ => link,
    });
    use_effect_with(study.announcement(), |words| announce(words));

    let on_key = dispatch.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let action = match event.key().as_str() {
            "f" | "F" => Action::Flip,
            "ArrowUp" => Action::Alternative { forward: false },
            "ArrowDown" => Action::Alternative { forward: true },
            "Escape" => Action::Gesture(Gesture::Cancel),
            _ => return false,
        };
        let scrolls = matches!(action, Action::Alternative { .. });
        on_key.emit(action);
        !scrolls
    }));
    use_memo(dispatch.clone(), |dispatch| listen_for_undo(dispatch.clone()));
    (study, dispatch)
}

/// The cursor to save. In a long game it is the one at which the timeline last came to rest.
#[hook]
fn use_settled_cursor(sheet: &Sheet) -> NodeId {
    let settled = use_state_eq(|| sheet.cursor);
    let is_long = sheet.game.move_count() > LONG_GAME;
    let settle = settled.setter();
    use_memo((sheet.cursor, is_long), |&(cursor, is_long)| {
        is_long.then(|| Timeout::new(SETTLING_MS, move || settle.set(cursor)))
    });
    if is_long && sheet.game.contains(*settled) { *settled } else { sheet.cursor }
}

/// Ctrl+Z and Ctrl+Shift+Z, except in a text field, which has an undo of its own.
fn listen_for_undo(dispatch: Dispatch) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_undo =
            (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("z");
        let is_typing = |target: Element| matches!(target.closest(HAS_OWN_UNDO), Ok(Some(_)));
        if is_undo && !event.target_dyn_into().is_some_and(is_typing) {
            event.prevent_default();
            dispatch.emit(if event.shift_key() { Action::Redo } else { Action::Undo });
        }
    })
}
