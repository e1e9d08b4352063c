//! A text field over a copy of its text, which carries the error's underline and the current move.

use std::ops::Range;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::app::cube::replay::{Action, Field, Source};
use crate::cube::notation::link;
use crate::ui::widgets::text_of;

#[derive(PartialEq, Properties)]
pub struct SequenceFieldProps {
    pub field: Field,
    pub source: Rc<Source>,
    /// Byte ranges of the text.
    pub error: Option<Range<usize>>,
    pub current: Option<Range<usize>>,
    pub read_as: Option<String>,
    pub send: Callback<Action>,
}

#[component]
pub fn SequenceField(props: &SequenceFieldProps) -> Html {
    let (field, frame) = (props.field, use_node_ref());
    // Scrubbing then neither copies nor lays out the text again, however long it is.
    let layers = use_memo((props.source.clone(), props.error.clone()), |_| layers(props));
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&window(), "resize", move |_| redraw.force_update()));
    let (node, source, current) = (frame.clone(), props.source.clone(), props.current.clone());
    use_effect(move || {
        node.cast().and_then(|frame| place_marker(&frame, source.text(field), current));
    });
    html! {
        <div class="field">
            <span class="row spread">{field.name()}<span class="read-as">{props.read_as.clone()}</span></span>
            <div ref={frame} class={classes!("sequence-field", props.error.is_some().then_some("invalid"))}>
                <div class="sequence-marker" hidden={props.current.is_none()} />
                {(*layers).clone()}
            </div>
        </div>
    }
}

fn layers(props: &SequenceFieldProps) -> Html {
    let (field, text) = (props.field, props.source.text(props.field));
    // The last space keeps an empty last line from collapsing.
    let copy = match props.error.clone() {
        Some(at) => {
            html! { <>{&text[..at.start]}<mark>{&text[at.clone()]}</mark>{&text[at.end..]}{" "}</> }
        }
        None => format!("{text} ").into(),
    };
    let (for_paste, for_click) = (props.send.clone(), props.send.clone());
    // A link replaces everything, wherever the caret is.
    let onpaste = move |event: Event| {
        let pasted = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(Ok(link)) = pasted.as_deref().and_then(link::read) {
            event.prevent_default();
            for_paste.emit(Action::Load(link.into()));
        }
    };
    let onclick = move |event: MouseEvent| {
        if let Some(offset) =
            caret_offset(&event.target_unchecked_into()).filter(|_| field == Field::Moves)
        {
            for_click.emit(Action::SeekText(offset));
        }
    };
    let (test_id, placeholder, rows) = match field {
        Field::Setup => ("cube-setup", "A scramble, if any", "1"),
        Field::Moves => ("cube-moves", "Type or paste moves, or a link", "3"),
    };
    html! {
        <>
            <div class="sequence-copy" aria-hidden="true">{copy}</div>
            <textarea data-testid={test_id} aria-label={field.name()} {placeholder} {rows} value={text.to_owned()}
                aria-invalid={props.error.is_some().to_string()} spellcheck="false" autocapitalize="off" autocorrect="off"
                oninput={props.send.reform(move |event: InputEvent| Action::Type(field, text_of(&event)))} {onpaste} {onclick} />
        </>
    }
}

/// In bytes; `None` while text is selected.
fn caret_offset(area: &HtmlTextAreaElement) -> Option<usize> {
    let caret =
        area.selection_start().ok()?.filter(|start| area.selection_end() == Ok(Some(*start)))?;
    let mut units = 0;
    let before_caret = |c: &char| {
        units += c.len_utf16();
        units <= caret as usize
    };
    Some(area.value().chars().take_while(before_caret).map(char::len_utf8).sum())
}

/// Lays the marker under the current move, and scrolls the field to it.
fn place_marker(frame: &Element, text: &str, current: Option<Range<usize>>) -> Option<()> {
    let current = current?;
    let marker: HtmlElement = frame.first_element_child()?.unchecked_into();
    let copy = marker.next_element_sibling()?;
    let units = |bytes: usize| if text.is_ascii() { bytes } else { text[..bytes].encode_utf16().count() } as u32;
    let (range, characters) = (document().create_range().ok()?, copy.first_child()?);
    range.set_start(&characters, units(current.start)).ok()?;
    range.set_end(&characters, units(current.end)).ok()?;
    let (area, origin) = (range.get_client_rects()?.get(0)?, copy.get_bounding_client_rect());
    let (top, height) = ((area.y() - origin.y()) as i32, area.height() as i32);
    for (name, pixels) in [
        ("left", (area.x() - origin.x()).round() as i32),
        ("top", top),
        ("width", area.width().round() as i32),
        ("height", height),
    ] {
        marker.style().set_property(name, &format!("{pixels}px")).ok()?;
    }
    let in_view =
        (frame.scroll_top()..frame.scroll_top() + frame.client_height() - height).contains(&top);
    // While typing, the view belongs to the caret.
    if !in_view && !frame.matches(":focus-within").ok()? {
        frame.set_scroll_top(top - frame.client_height() / 2);
    }
    Some(())
}
