//! The box for the setup or the moves, under its name and what was read, and over its error.

use std::ops::Range;
use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::utils::document;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::app::cube::replay::{Action, Field, Source};
use crate::app::words::t;
use crate::cube::notation::link;
use crate::ui::widgets::{MarkedText, button, error_line, select_bytes};

#[derive(PartialEq, Properties)]
pub struct SequenceFieldProps {
    pub field: Field,
    pub source: Rc<Source>,
    /// Byte ranges of the text.
    pub error: Option<Range<usize>>,
    pub current: Option<Range<usize>>,
    /// The error in words.
    pub message: Option<String>,
    pub is_example: bool,
    pub read_as: Option<String>,
    pub send: Callback<Action>,
}

#[component]
pub fn SequenceField(props: &SequenceFieldProps) -> Html {
    let (field, area) = (props.field, use_node_ref());
    let text =
        use_memo(props.source.clone(), |source| AttrValue::from(source.text(field).to_owned()));
    let send = props.send.clone();
    // A link replaces everything, wherever the caret is.
    let on_paste = Callback::from(move |pasted: String| {
        let link = link::read(&pasted).and_then(Result::ok);
        link.map(|link| send.emit(Action::OpenLink(link))).is_some()
    });
    let (test_id, placeholder, class, on_caret) = match field {
        Field::Setup => {
            ("cube-setup", t!("replay-setup-placeholder"), "setup-box", Callback::noop())
        }
        Field::Moves => {
            let seek = props.send.reform(Action::SeekText);
            ("cube-moves", t!("replay-moves-placeholder"), "moves-box", seek)
        }
    };
    let whole = use_node_ref();
    let node = whole.clone();
    use_effect_with(props.message.clone().map(|message| (message, text.clone())), move |error| {
        let is_editing = document().active_element().is_some_and(|it| it.tag_name() == "TEXTAREA");
        // A frame later, since the browser has yet to scroll to the caret.
        let frame = (error.is_some() && is_editing)
            .then(|| request_animation_frame(move |_| bring_into_view(&node)));
        move || drop(frame)
    });
    let show_error = props.error.clone().map(|at| {
        let (area, text, whole) = (area.clone(), text.clone(), whole.clone());
        button(t!("replay-go-to-error")).class("inline").run(move || {
            select_bytes(&area, &text, at.clone());
            bring_into_view(&whole);
        })
    });
    html! {
        <div ref={whole} class="field">
            <span class="row spread">{field.name()}<span class="read-as">{props.read_as.clone()}{show_error}</span></span>
            <MarkedText text={(*text).clone()} label={field.name()} {test_id} {placeholder} {class} {area}
                error={props.error.clone()} current={props.current.clone()} {on_paste} {on_caret}
                is_example={props.is_example} shares_undo=true
                on_input={props.send.reform(move |text| Action::Type(field, text))} />
            {error_line(props.message.clone())}
        </div>
    }
}

/// On a phone, the page's scroll padding makes this stop below the pinned cube.
fn bring_into_view(field: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(field) = field.cast::<Element>() {
        field.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
