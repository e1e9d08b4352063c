//! Pasting, picking and dropping games.

use std::ops::Range;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element};
use yew::prelude::*;

use super::{Dispatch, remarks, sending, work};
use crate::app::chess::files::{Action, Files, LONGEST_IN_FIELD};
use crate::app::words::t;
use crate::ui::platform::browser;
use crate::ui::widgets::{MarkedText, button, group, select_bytes, upload_button};

pub fn import_panel(files: &Files, dispatch: &Dispatch) -> Html {
    let (text, report) = (AttrValue::from(files.field.text.clone()), &files.field.report);
    let can_clear = !text.is_empty() || !report.is_empty();
    let on_enter = sending(dispatch, Action::Load);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            on_enter.emit(());
        }
    };
    html! {
        <div class="game-import" {onkeydown}>
            <PasteField {text} fault={report.fault.clone()} imports={files.imports()} {dispatch} />
            {remarks(report)}
            if files.is_importing() { {work(files, dispatch)} }
            {group("row", [
                html! {
                    <button type="button" class="button primary" data-testid="chess-load"
                        onclick={dispatch.reform(|_| Action::Load)}>{t!("games-load")}</button>
                },
                upload_button(t!("games-open-file"), dispatch.reform(|file| Action::OpenFiles(vec![file]))),
                button(t!("common-clear")).class("quiet").enabled(can_clear).on(sending(dispatch, Action::Clear)),
            ])}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PasteFieldProps {
    text: AttrValue,
    fault: Option<Range<usize>>,
    imports: u32,
    dispatch: Dispatch,
}

#[component]
fn PasteField(PasteFieldProps { text, fault, imports, dispatch }: &PasteFieldProps) -> Html {
    let (area, imports_seen) = (use_node_ref(), use_mut_ref(|| *imports));
    let (node, shown, at) = (area.clone(), text.clone(), fault.clone());
    // After Load the fault is selected, so that typing mends it.
    use_effect_with(*imports, move |&imports| {
        if let Some(at) = at.filter(|_| imports_seen.replace(imports) != imports) {
            select_bytes(&node, &shown, at);
        }
    });
    let send = dispatch.clone();
    let on_paste = Callback::from(move |text: String| {
        (text.len() > LONGEST_IN_FIELD).then(|| send.emit(Action::Paste(text))).is_some()
    });
    html! {
        <MarkedText text={text.clone()} error={fault.clone()} label={t!("games-import-field")}
            test_id="chess-import" placeholder={t!("games-import-placeholder")}
            on_input={dispatch.reform(Action::Type)} {on_paste} {area} />
    }
}

/// Lets files be dropped, or a game pasted, anywhere on the page.
#[hook]
pub fn use_drops_and_pastes(is_enabled: bool, dispatch: Dispatch) {
    let latest = use_mut_ref(|| None);
    latest.replace(is_enabled.then_some(dispatch));
    use_memo((), move |()| {
        ["dragover", "dragleave", "drop", "paste"].map(|name| {
            let (latest, options) =
                (latest.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&window(), name, options, move |event| {
                let dispatch: Option<Dispatch> = latest.borrow().clone();
                let taken = match name {
                    "paste" => dispatch.and_then(|dispatch| paste(event, &dispatch)),
                    _ => drag(event.unchecked_ref(), name, dispatch),
                };
                taken.into_iter().for_each(|()| event.prevent_default());
            })
        })
    });
}

/// A file is taken even while it cannot be opened, or the browser would leave the page to show it.
fn drag(event: &DragEvent, name: &str, dispatch: Option<Dispatch>) -> Option<()> {
    let data = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))?;
    let is_over = name == "dragover" && dispatch.is_some();
    let _ = body().class_list().toggle_with_force("dropping-games", is_over);
    if let Some(dispatch) = dispatch.filter(|_| name == "drop") {
        open_files(&data, &dispatch);
    }
    Some(())
}

fn open_files(data: &DataTransfer, dispatch: &Dispatch) -> Option<()> {
    let files = data.files().filter(|files| files.length() > 0)?;
    let uploads = (0..files.length()).filter_map(|index| files.get(index)).map(browser::upload);
    dispatch.emit(Action::OpenFiles(uploads.collect()));
    Some(())
}

fn paste(event: &Event, dispatch: &Dispatch) -> Option<()> {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let target = event.target_dyn_into::<Element>();
    let is_within =
        |selector| target.as_ref().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))));
    match data.get_data("text/plain").ok()? {
        _ if is_within("dialog") => None,
        text if text.is_empty() => open_files(&data, dispatch),
        _ if is_within("input, textarea") => None,
        text => {
            dispatch.emit(Action::Paste(text));
            Some(())
        }
    }
}
