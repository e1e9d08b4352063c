//! Form controls. Choices go by index, so that one copy of each serves every type.

use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::icon::{Icon, icon};
use crate::app::model::Upload;
use crate::ui::platform::browser;

/// The value of the input or text area that an event came from.
pub fn text_of(event: &Event) -> String {
    let value =
        event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// A row of buttons of which one is on, for a few short choices or for tabs.
pub fn segmented(
    label: &'static str,
    options: &[&str],
    selected: usize,
    on_select: Callback<usize>,
) -> Html {
    let option = |(index, name): (usize, &&str)| {
        super::button(name.to_string())
            .pressed(index == selected)
            .on(on_select.reform(move |()| index))
    };
    html! { <div class="segmented" role="group" aria-label={label}>{for options.iter().enumerate().map(option)}</div> }
}

/// A labelled drop-down list.
pub fn select(
    label: &'static str,
    options: &[&str],
    selected: usize,
    on_select: Callback<usize>,
) -> Html {
    let options = options.iter().map(|name| name.to_string()).collect::<Vec<_>>();
    html! { <Select {label} {options} {selected} {on_select} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: &'static str,
    options: Vec<String>,
    selected: usize,
    on_select: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let (list, selected) = (node.clone(), props.selected as i32);
    // The `selected` attribute stops working once the user has chosen.
    use_effect(move || {
        list.cast::<HtmlSelectElement>().iter().for_each(|list| list.set_selected_index(selected))
    });
    let on_select = props.on_select.clone();
    let onchange = move |event: Event| {
        if let Ok(index) =
            event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into()
        {
            on_select.emit(index);
        }
    };
    html! {
        <label class="field">
            <span>{props.label}</span>
            <select ref={node} aria-label={props.label} {onchange}>
                for name in &props.options { <option>{name}</option> }
            </select>
        </label>
    }
}

pub fn checkbox(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

/// A labelled whole number. What is typed is brought into range when the field is left.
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
    let field = node.clone();
    let show = move |number: u32| {
        field
            .cast::<HtmlInputElement>()
            .iter()
            .for_each(|input| input.set_value(&number.to_string()))
    };
    // A `value` attribute would overwrite what is being typed whenever the page is redrawn.
    use_effect_with(value, {
        let show = show.clone();
        move |&value| show(value)
    });
    let onchange = props.on_change.reform(move |event: Event| {
        let number = text_of(&event).parse().unwrap_or(value).clamp(min, max);
        show(number);
        number
    });
    html! {
        <label class="field">
            <span>{props.label}</span>
            <input ref={node} type="number" min={min.to_string()} max={max.to_string()} {onchange} />
        </label>
    }
}

/// A button that picks a file for a model. It takes any, since iOS greys out a file whose ending
/// it does not know.
pub fn upload_button(label: &'static str, on_pick: Callback<Upload>) -> Html {
    file_button(label, "", on_pick.reform(browser::upload))
}

/// A button that picks a file; `accept` lists endings such as `.pgn,.txt`.
pub fn file_button(label: &'static str, accept: &'static str, on_pick: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick.emit(file);
        }
        // Or picking the same file again would do nothing.
        input.set_value("");
    };
    html! {
        <label class="button">{icon(Icon::Open)}{label}<input class="unseen" type="file" accept={(!accept.is_empty()).then_some(accept)} {onchange} /></label>
    }
}
