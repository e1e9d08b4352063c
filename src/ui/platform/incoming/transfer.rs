//! The window's pastes and drops.

use std::cell::{Cell, RefCell};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, MouseEvent};

use super::{present_page, take_files, take_text};
use crate::app::incoming::{Guess, is_plainly_foreign};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::ui::platform::browser;

const FIELDS: &str =
    "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=color])";

thread_local! {
    /// What is being dragged comes from the page itself: a row, a link or selected text.
    static IS_OWN_DRAG: Cell<bool> = const { Cell::new(false) };
    static WELCOME: RefCell<Option<Welcome>> = const { RefCell::new(None) };
}

pub fn start() {
    let on = |name: &'static str, handle: fn(&Event)| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, handle).forget();
    };
    on("paste", |event| _ = paste(event));
    on("dragstart", |event| IS_OWN_DRAG.set(!event.default_prevented()));
    on("dragend", |_| end_drag());
    // Not every drag ends with an event, but a pointer that moves freely is not dragging.
    on("pointermove", |event| {
        if event.unchecked_ref::<MouseEvent>().buttons() == 0 {
            end_drag();
        }
    });
    on("dragenter", drag_over);
    on("dragover", drag_over);
    on("dragleave", |event| {
        if event.unchecked_ref::<DragEvent>().related_target().is_none() {
            WELCOME.take();
        }
    });
    on("drop", drop_on_page);
}

fn end_drag() {
    IS_OWN_DRAG.set(false);
    WELCOME.take();
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

fn text_in(data: &DataTransfer) -> Option<String> {
    data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty())
}

fn files_in(data: &DataTransfer) -> Vec<Upload> {
    let Some(files) = data.files() else { return Vec::new() };
    (0..files.length()).filter_map(|index| files.get(index)).map(browser::upload).collect()
}

fn paste(event: &Event) -> Option<()> {
    let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    if event.default_prevented() || is_dialog_open() {
        return None;
    }
    // Text comes first, since a spreadsheet copies a picture of its cells too.
    match text_in(&data) {
        Some(_) if is_within(event, FIELDS) => return None,
        Some(text) => take_text(text),
        None => take_files(Some(files_in(&data)).filter(|files| !files.is_empty())?),
    }
    event.prevent_default();
    Some(())
}

/// Takes a text that was pasted into a page's main field, if it is plainly another page's, and
/// says whether it did.
pub fn pass_on_paste(text: &str) -> bool {
    let is_foreign = !is_dialog_open() && is_plainly_foreign(&Guess::of_text(text), present_page());
    if is_foreign {
        take_text(text.into());
    }
    is_foreign
}

/// What is being dragged, unless it is a field's or the page's own business. The browser would
/// leave the app to show a file or a link that nothing takes.
fn dragged(event: &Event) -> Option<DataTransfer> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let has = |kind: &str| data.types().includes(&kind.into(), 0);
    let is_loose_text = has("text/plain") && !IS_OWN_DRAG.get() && !is_within(event, FIELDS);
    (has("Files") || is_loose_text).then_some(data)
}

fn drag_over(event: &Event) {
    if dragged(event).is_some() {
        event.prevent_default();
    }
    let is_welcome = dragged(event).is_some() && !IS_OWN_DRAG.get();
    let shown = WELCOME.take().filter(|_| is_welcome);
    WELCOME.set(shown.or_else(|| is_welcome.then(Welcome::show)?));
}

fn drop_on_page(event: &Event) {
    let (data, is_own) = (dragged(event), IS_OWN_DRAG.get());
    end_drag();
    let Some(data) = data else { return };
    event.prevent_default();
    // Chromium offers a picture that is dragged within the page as a file.
    if is_own {
        return;
    }
    let files = files_in(&data);
    match text_in(&data) {
        Some(text) if files.is_empty() => take_text(text),
        _ => take_files(files),
    }
}

/// The sign over the page that says a drop is welcome. It is on show for as long as it is kept.
struct Welcome(Element);

impl Welcome {
    fn show() -> Option<Self> {
        let sign = document().create_element("div").ok()?;
        sign.set_class_name("drop-welcome");
        sign.set_text_content(Some(t!("incoming-drop")));
        body().append_child(&sign).ok()?;
        // As a popover it lies over a dialog too. Older browsers show it under one.
        sign.set_attribute("popover", "manual").ok()?;
        let _ = browser::call(&sign, "showPopover", &[]);
        Some(Self(sign))
    }
}

impl Drop for Welcome {
    fn drop(&mut self) {
        self.0.remove();
    }
}
