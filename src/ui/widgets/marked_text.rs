//! A scrolling text box that underlines an error and highlights a current range.
//!
//! A text area cannot mark its own text, so it lies over an unseen copy that carries the marks.
//! The copy also gives both their height, and the frame around them does the scrolling.

use std::ops::Range;

use gloo::events::EventListener;
use gloo::render::request_animation_frame;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DomRect, Element, HtmlElement, HtmlTextAreaElement, Node};
use yew::prelude::*;

use super::text_of;
use crate::ui::platform::incoming;

#[derive(PartialEq, Properties)]
pub struct MarkedTextProps {
    pub text: AttrValue,
    /// The accessible name.
    pub label: &'static str,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    #[prop_or_default]
    pub placeholder: &'static str,
    /// For the frame, whose `--fewest-lines` and `--most-lines` set the height.
    #[prop_or_default]
    pub class: &'static str,
    /// The bytes to underline. They are scrolled into view, except during typing.
    #[prop_or_default]
    pub error: Option<Range<usize>>,
    /// The bytes to highlight and to keep in view.
    #[prop_or_default]
    pub current: Option<Range<usize>>,
    /// The text is an untouched example, so what is typed or pasted replaces it.
    #[prop_or_default]
    pub is_example: bool,
    /// The text is the page's own state, so Ctrl+Z in the box is the page's Undo.
    #[prop_or_default]
    pub shares_undo: bool,
    /// Sees pasted text first, unless it is plainly another page's and opens there. It returns true
    /// to keep the text out of the box.
    #[prop_or_default]
    pub on_paste: Option<Callback<String, bool>>,
    /// A click put the caret at this byte.
    #[prop_or_default]
    pub on_caret: Callback<usize>,
    /// The text area, for focusing it or for [`select_bytes`].
    #[prop_or_default]
    pub area: NodeRef,
}

/// What the last change to the box was, which decides where its view goes.
#[derive(Clone, Copy, Default)]
enum Cause {
    #[default]
    Page,
    Typing,
    Paste,
}

#[component]
pub fn MarkedText(props: &MarkedTextProps) -> Html {
    let (frame, cause) = (use_node_ref(), use_mut_ref(Cause::default));
    let (text, error, current) = (props.text.clone(), props.error.clone(), props.current.clone());
    // Scrubbing then neither copies nor lays out the text again, however long it is.
    let copy = use_memo((text.clone(), error.clone()), |(text, error)| copy(text, error.clone()));

    let width = use_state_eq(|| None);
    let set_width = width.setter();
    use_memo((), |()| {
        EventListener::new(&window(), "resize", move |_| {
            set_width.set(window().inner_width().ok().and_then(|width| width.as_f64()))
        })
    });
    let (node, last_cause) = (frame.clone(), cause.clone());
    use_effect_with((text.clone(), error, current, *width), move |(text, error, current, _)| {
        let (text, error, current) = (text.clone(), error.clone(), current.clone());
        let cause = last_cause.take();
        let show = move || {
            let layers = node.cast().and_then(|frame| Layers::of(frame, &text, error.clone()));
            layers.map(|layers| layers.show(current.clone(), cause));
        };
        show();
        // The browser has yet to scroll to the end of what was pasted.
        let again = matches!(cause, Cause::Paste).then(|| request_animation_frame(move |_| show()));
        move || drop(again)
    });
    use_effect_with((props.area.clone(), props.is_example), |(area, is_example)| {
        let listeners = area.cast().filter(|_| *is_example).map(replace_on_insert);
        move || drop(listeners)
    });

    let oninput = props.on_input.reform(move |event: InputEvent| {
        let pasted = event.input_type().starts_with("insertFrom")
            || event.data().is_some_and(|data| data.chars().count() > 1) && !event.is_composing();
        cause.replace(if pasted { Cause::Paste } else { Cause::Typing });
        text_of(&event)
    });
    let on_paste = props.on_paste.clone();
    let onpaste = move |event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let Some(pasted) = data.and_then(|data| data.get_data("text").ok()) else { return };
        if incoming::pass_on_paste(&pasted)
            || on_paste.as_ref().is_some_and(|take| take.emit(pasted))
        {
            event.prevent_default();
        }
    };
    let on_caret = props.on_caret.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(offset) = caret(&event.target_unchecked_into(), &text) {
            on_caret.emit(offset);
        }
    };
    let invalid = props.error.is_some();
    html! {
        <div ref={frame} class={classes!("marked-text", props.class, invalid.then_some("invalid"))}>
            <div>
                <div class="sequence-marker" hidden={props.current.is_none()} />
                {(*copy).clone()}
                <textarea ref={&props.area} data-testid={props.test_id} aria-label={props.label}
                    placeholder={props.placeholder} value={&props.text} aria-invalid={invalid.to_string()}
                    data-page-undo={props.shares_undo.then_some("")}
                    spellcheck="false" autocapitalize="off" autocorrect="off" {oninput} {onpaste} {onclick} />
            </div>
        </div>
    }
}

/// Focuses the box and selects these bytes of its `text`, as for “Show the error”.
pub fn select_bytes(area: &NodeRef, text: &str, at: Range<usize>) -> Option<()> {
    let area: HtmlTextAreaElement = area.cast()?;
    // A text area holds each line break as one character.
    let place = |bytes| text.get(..bytes).map(|s| units(s) - s.matches("\r\n").count() as u32);
    area.set_selection_range(place(at.start)?, place(at.end)?).ok()?;
    area.focus().ok()?;
    let layers = Layers::of(area.parent_element()?.parent_element()?, text, Some(at.clone()))?;
    layers.reveal(at)
}

fn copy(text: &str, error: Option<Range<usize>>) -> Html {
    // The same length as the text, so that offsets hold for both.
    let text = text.replace("\r\n", " \n").replace('\r', "\n");
    let parts = error
        .and_then(|at| Some((text.get(..at.start)?, text.get(at.clone())?, text.get(at.end..)?)));
    // The last space keeps an empty last line from collapsing.
    let marked = match parts {
        Some((before, wrong, after)) => {
            html! { <>{before}<mark>{wrong}</mark>{format!("{after} ")}</> }
        }
        None => format!("{text} ").into(),
    };
    html! { <div class="sequence-copy" aria-hidden="true">{marked}</div> }
}

/// Selects all just before text comes in. A space or a new line only adds to the example.
fn replace_on_insert(area: HtmlTextAreaElement) -> [EventListener; 3] {
    ["beforeinput", "compositionstart", "paste"].map(|name| {
        let target = area.clone();
        EventListener::new(&area, name, move |event| {
            let inserts = event.dyn_ref::<InputEvent>().is_none_or(|input| {
                input.input_type() == "insertText" && input.data().as_deref() != Some(" ")
            });
            if inserts {
                target.select();
            }
        })
    })
}

fn units(text: &str) -> u32 {
    (if text.is_ascii() { text.len() } else { text.encode_utf16().count() }) as u32
}

/// The caret's byte in `text`; `None` while some of it is selected.
fn caret(area: &HtmlTextAreaElement, text: &str) -> Option<usize> {
    let caret =
        area.selection_start().ok()?.filter(|start| area.selection_end() == Ok(Some(*start)))?;
    let mut passed = 0;
    let past_caret = |&(at, c): &(usize, char)| {
        passed += if text[at..].starts_with("\r\n") { 0 } else { c.len_utf16() };
        passed > caret as usize
    };
    Some(text.char_indices().find(past_caret).map_or(text.len(), |(at, _)| at))
}

/// The elements of one box, as drawn for `text` and `error`.
struct Layers<'a> {
    frame: Element,
    marker: HtmlElement,
    copy: Element,
    text: &'a str,
    error: Option<Range<usize>>,
}

impl<'a> Layers<'a> {
    fn of(frame: Element, text: &'a str, error: Option<Range<usize>>) -> Option<Self> {
        let marker: HtmlElement =
            frame.first_element_child()?.first_element_child()?.unchecked_into();
        Some(Self { frame, copy: marker.next_element_sibling()?, marker, text, error })
    }

    fn show(&self, current: Option<Range<usize>>, cause: Cause) -> Option<()> {
        current.clone().and_then(|current| self.place_marker(current));
        let at_caret = || {
            let offset = caret(self.copy.next_element_sibling()?.unchecked_ref(), self.text)?;
            Some(offset..self.text.ceil_char_boundary(offset + 1))
        };
        self.reveal(match cause {
            Cause::Typing => at_caret()?,
            Cause::Paste => self.error.clone().or_else(at_caret)?,
            Cause::Page => self.error.clone().or(current)?,
        })
    }

    /// The text node of the copy that holds a byte, and the place in it.
    fn point(&self, offset: usize) -> Option<(Node, u32)> {
        let (node, start) = match (self.copy.first_element_child(), &self.error) {
            (Some(mark), Some(error)) if offset >= error.end => (mark.next_sibling(), error.end),
            (Some(mark), Some(error)) if offset >= error.start => (mark.first_child(), error.start),
            _ => (self.copy.first_child(), 0),
        };
        Some((node?, units(self.text.get(start..offset)?)))
    }

    /// Where the first line of these bytes is drawn, in the window.
    fn place_of(&self, at: Range<usize>) -> Option<DomRect> {
        let (range, start, end) =
            (document().create_range().ok()?, self.point(at.start)?, self.point(at.end)?);
        range.set_start(&start.0, start.1).ok()?;
        range.set_end(&end.0, end.1 + u32::from(at.is_empty())).ok()?;
        range.get_client_rects()?.get(0)
    }

    fn place_marker(&self, current: Range<usize>) -> Option<()> {
        let (place, origin) = (self.place_of(current)?, self.copy.get_bounding_client_rect());
        for (name, pixels) in [
            ("left", place.x() - origin.x()),
            ("top", place.y() - origin.y()),
            ("width", place.width()),
            ("height", place.height()),
        ] {
            self.marker.style().set_property(name, &format!("{}px", pixels.round() as i32)).ok()?;
        }
        Some(())
    }

    /// Scrolls by a line or two for what is nearly in view, and puts anything else in the middle.
    fn reveal(&self, at: Range<usize>) -> Option<()> {
        const MARGIN: i32 = 7;
        let place = self.place_of(at)?;
        let top = (place.y() - self.copy.get_bounding_client_rect().y()) as i32;
        let (line, height) = (place.height() as i32, self.frame.client_height());
        let (lowest, highest) = (top + line + MARGIN - height, top - MARGIN);
        let nearest = self.frame.scroll_top().max(lowest).min(highest);
        let is_near = (nearest - self.frame.scroll_top()).abs() <= 2 * line;
        self.frame.set_scroll_top(if is_near { nearest } else { (lowest + highest) / 2 });
        Some(())
    }
}
