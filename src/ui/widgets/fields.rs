//! Fields for a tick, a number or a file.

use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icon::{Icon, icon};
use crate::app::upload::Upload;
use crate::ui::platform::{browser, incoming};

/// The value of the input or text area that an event came from.
pub fn text_of(event: &Event) -> String {
    let value =
        event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn checkbox(label: impl Into<AttrValue>, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label.into()}</label> }
}

/// A labelled whole number. It reports the nearest in range at each key, so that nothing on the
/// page goes by an earlier one, and shows that number once the field is left.
pub fn number_field(
    label: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
    on_change: Callback<u32>,
) -> Html {
    html! { <NumberField {label} {value} {range} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct NumberFieldProps {
    label: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
    on_change: Callback<u32>,
}

#[component]
fn NumberField(props: &NumberFieldProps) -> Html {
    let (value, (min, max)) = (props.value, props.range.clone().into_inner());
    let node = use_node_ref();
    let read = move |input: &HtmlInputElement| {
        let typed = input.value_as_number();
        (!typed.is_nan()).then(|| (typed as u32).clamp(min, max))
    };
    // A `value` attribute would overwrite what is being typed whenever the page is redrawn.
    use_effect_with((value, node.clone()), move |(value, node)| {
        if let Some(input) = node.cast().filter(|input| read(input) != Some(*value)) {
            input.set_value(&value.to_string());
        }
    });
    let on_change = props.on_change.clone();
    let oninput = move |event: InputEvent| {
        if let Some(number) = read(&event.target_unchecked_into()) {
            on_change.emit(number);
        }
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.set_value(&read(&input).unwrap_or(value).to_string());
    };
    html! {
        <label class="field">
            <span>{props.label}</span>
            <input ref={node} type="number" min={min.to_string()} max={max.to_string()} {oninput} {onchange} />
        </label>
    }
}

/// A button that picks a file for a model. It takes any, since iOS greys out a file whose ending
/// it does not know. One that is plainly another page's opens there instead.
pub fn upload_button(label: &'static str, on_pick: Callback<Upload>) -> Html {
    let onchange = move |event: Event| {
        let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            incoming::take_picked(browser::upload(file), on_pick.clone());
        }
        // Or picking the same file again would do nothing.
        input.set_value("");
    };
    html! {
        <label class="button">{icon(Icon::Open)}{label}<input class="unseen" type="file" {onchange} /></label>
    }
}
