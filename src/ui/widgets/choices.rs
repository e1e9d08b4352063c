//! Controls that choose one value among a few. Each option is the value and its name.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::button;
use crate::ui::platform::keys::release_focus;

/// A row of buttons of which one is on, for a few short choices or for tabs.
pub fn segmented<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let buttons = options.into_iter().map(|(value, name)| {
        button(name).pressed(value == chosen).on(on_choose.reform(move |()| value.clone()))
    });
    html! { <div class="segmented" role="group" aria-label={label}>{for buttons}</div> }
}

/// A labelled drop-down list.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<AttrValue>) =
        options.into_iter().map(|(value, name)| (value, name.into())).unzip();
    let shown = values.iter().position(|value| *value == chosen);
    let on_pick = on_choose.filter_reform(move |index: usize| values.get(index).cloned());
    html! { <DropDown {label} names={Rc::from(names)} {shown} {on_pick} is_menu=false /> }
}

/// A drop-down list of things to do, such as examples to load. It always shows `prompt`.
pub fn menu<T: Clone + 'static>(
    label: &'static str,
    prompt: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    on_choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<AttrValue>) =
        options.into_iter().map(|(value, name)| (value, name.into())).unzip();
    let names: Rc<[AttrValue]> = [prompt.into()].into_iter().chain(names).collect();
    let on_pick =
        on_choose.filter_reform(move |index: usize| values.get(index.checked_sub(1)?).cloned());
    html! { <DropDown {label} {names} shown={Some(0)} {on_pick} is_menu=true /> }
}

#[derive(PartialEq, Properties)]
struct DropDownProps {
    label: &'static str,
    names: Rc<[AttrValue]>,
    shown: Option<usize>,
    on_pick: Callback<usize, Option<()>>,
    is_menu: bool,
}

#[component]
fn DropDown(props: &DropDownProps) -> Html {
    let node = use_node_ref();
    let (list, shown) = (node.clone(), props.shown.map_or(-1, |index| index as i32));
    // The `selected` attribute stops working once the user has chosen.
    use_effect(move || {
        list.cast::<HtmlSelectElement>().iter().for_each(|list| list.set_selected_index(shown));
    });
    let (on_pick, is_menu) = (props.on_pick.clone(), props.is_menu);
    let onchange = move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        let picked = list.selected_index().try_into();
        // With the focus still on it, an arrow key would make another choice.
        if is_menu {
            list.set_selected_index(shown);
            let _ = list.blur();
        } else {
            release_focus(&list);
        }
        picked.map(|index| on_pick.emit(index)).ok();
    };
    html! {
        <label class="field">
            <span>{props.label}</span>
            <select ref={node} aria-label={props.label} {onchange}>
                for name in props.names.iter() { <option>{name}</option> }
            </select>
        </label>
    }
}
