//! Pasting, picking and dropping games.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::GameFile;
use super::game_file::Desk;
use super::reading::{self, Source};
use crate::ui::widgets::{file_button, group, text_of};

/// A text area lays out all of its text at once, so a longer paste goes straight to the reader.
const LONGEST_IN_FIELD: usize = 200_000;

const FIELD: &str = "chess-import";

#[derive(Properties, PartialEq)]
pub struct FileProps {
    pub file: GameFile,
}

#[component]
pub fn ImportPanel(FileProps { file }: &FileProps) -> Html {
    let field = use_node_ref();
    let (node, desk) = (field.clone(), file.desk.clone());
    use_effect_with((file.imports(), file.state.fault.clone()), move |(_, fault)| {
        let Some(field) = node.cast::<HtmlTextAreaElement>() else { return };
        let text = desk.pasted.borrow().clone();
        field.set_value(&text);
        if let Some(fault) = fault {
            let units = |end| text.get(..end).unwrap_or(&text).encode_utf16().count() as u32;
            let _ = field.set_selection_range(units(fault.start), units(fault.end));
            let _ = field.focus();
        }
    });
    let desk = file.desk.clone();
    let oninput = move |event: InputEvent| drop(desk.pasted.replace(text_of(&event)));
    let load =
        file.action(|desk| reading::import(desk, Source::Pasted(desk.pasted.borrow().clone())));
    let on_enter = load.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            on_enter.emit(());
        }
    };
    let desk = file.desk.clone();
    let pick = Callback::from(move |picked| reading::import(&desk, Source::File(picked)));
    let form = html! {
        <div class="game-import">
            <textarea ref={field} class="mono" data-testid={FIELD} aria-label="Game or position"
                placeholder="Paste PGN, moves or a FEN, or drop a file" spellcheck="false"
                autocapitalize="off" {oninput} {onkeydown} />
            <button type="button" class="button primary" data-testid="chess-load"
                onclick={load.reform(drop)}>{"Load"}</button>
            {file_button("Open file", ".pgn,.txt,.fen,.epd", pick)}
        </div>
    };
    group("stack", [form, file.work(), file.remarks()])
}

/// Lets a file be dropped, or a game pasted, anywhere on the page.
pub(super) fn listen_for_drops_and_pastes(desk: &Rc<Desk>) -> [EventListener; 4] {
    ["dragover", "dragleave", "drop", "paste"].map(|name| {
        let desk = desk.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| {
            let taken = match name {
                "paste" => paste(&desk, event),
                _ => drag(&desk, event.unchecked_ref(), name),
            };
            if taken.is_some() {
                event.prevent_default();
            }
        })
    })
}

fn drag(desk: &Rc<Desk>, event: &DragEvent, name: &str) -> Option<()> {
    let data = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))?;
    let _ = body().class_list().toggle_with_force("dropping-games", name == "dragover");
    if name == "drop" {
        import_file(desk, &data);
    }
    Some(())
}

fn import_file(desk: &Rc<Desk>, data: &DataTransfer) -> Option<()> {
    let files = data.files()?;
    reading::import(desk, Source::File(files.get(0)?));
    if files.length() > 1 {
        crate::ui::notices::notify("One file opens at a time; this is the first.");
    }
    Some(())
}

fn paste(desk: &Rc<Desk>, event: &Event) -> Option<()> {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let target = event.target_dyn_into::<Element>();
    let field = target.and_then(|target| target.closest("input, textarea, dialog").ok()?);
    if field
        .as_ref()
        .is_some_and(|field| field.get_attribute("data-testid").as_deref() != Some(FIELD))
    {
        return None;
    }
    // A text area would do the same, and a fault's place must hold in both.
    let text = data.get_data("text/plain").ok()?.replace("\r\n", "\n");
    if text.is_empty() {
        return import_file(desk, &data);
    }
    if text.len() <= LONGEST_IN_FIELD {
        if field.is_some() {
            return None;
        }
        desk.pasted.replace(text.clone());
    }
    reading::import(desk, Source::Pasted(text));
    Some(())
}
