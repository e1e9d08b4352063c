//! The Timer page.

mod dialogs;
mod import_reading;
mod plots;
mod results;
mod stage;
mod transfer;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element};
use yew::prelude::*;

use super::{CubeNet, use_look};
use crate::app::cube::timer::{Action, Timer};
use crate::ui::PageProps;
use crate::ui::platform::keys::use_undo_keys;
use crate::ui::platform::{browser, use_model};
use crate::ui::widgets::group;

type Send = Callback<Action>;

#[component]
pub fn TimerPage(props: &PageProps) -> Html {
    let model = use_model::<Timer>(props);
    let (look, _) = use_look();
    let (scrolled, on_scroll) = results::use_scrolling(model.state().log.session);
    use_undo_keys(model.send.reform(Action::Step));
    use_effect_with(model.send.clone(), |send| {
        let listeners = listen_for_files(send);
        move || drop(listeners)
    });

    let (timer, send) = (model.state(), &model.send);
    let net = timer.scrambles.shown.as_ref().map(|scramble| {
        html! { <CubeNet picture={scramble.picture.clone()} /> }
    });
    let has_picture = timer.sessions.details().event.size().is_some();
    let picture = if has_picture { group("card timer-picture", net) } else { Html::default() };
    group(
        "workspace timer-page",
        [
            stage::view(&timer, send),
            group("under-stage", [picture, plots::view(&timer.log, send)]),
            results::view(&timer, scrolled, on_scroll, send),
            dialogs::view(&timer, &look, send),
            transfer::import_dialog(&timer, send),
        ],
    )
}

/// A file may be dropped, and a file or a text pasted, anywhere but in a field.
fn listen_for_files(send: &Send) -> [EventListener; 3] {
    ["dragover", "drop", "paste"].map(|name| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| {
            let field = event
                .target_dyn_into::<Element>()
                .map(|it| it.closest("input[type=text], textarea"));
            if name == "paste" && matches!(field, Some(Ok(Some(_)))) {
                return;
            }
            event.prevent_default();
            let action = match name {
                "drop" => event.unchecked_ref::<DragEvent>().data_transfer().and_then(file_in),
                "paste" => {
                    event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| {
                        let text =
                            data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty());
                        // A spreadsheet copies a picture of its cells too.
                        text.map(Action::Paste).or_else(|| file_in(data))
                    })
                }
                _ => None,
            };
            action.into_iter().for_each(|action| send.emit(action));
        })
    })
}

fn file_in(data: DataTransfer) -> Option<Action> {
    Some(Action::Import(browser::upload(data.files()?.get(0)?)))
}
