//! Turning the cube by buttons and by the keyboard.

use yew::prelude::*;

use crate::app::cube::play::keymap::{self, Depths, Press};
use crate::cube::{Move, Size};
use crate::ui::notices::notify;
use crate::ui::platform::keys::use_keys;
use crate::ui::widgets::{button, group, segmented};

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub size: Size,
    pub enabled: bool,
    pub on_turn: Callback<Move>,
}

/// What the face buttons turn: a label, and what goes before and after the face's letter.
const LAYERS: [(&str, &str, &str); 5] =
    [("Face", "", ""), ("Wide", "", "w"), ("2nd", "2", ""), ("3 wide", "3", "w"), ("3rd", "3", "")];

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let (size, on_turn) = (props.size, props.on_turn.clone());
    let depths = use_mut_ref(Depths::default);
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let pressed = keymap::press(&event.key(), size, *depths.borrow());
        match pressed {
            // A held key would spin the layer.
            Some(_) if event.repeat() => {}
            Some(Press::Turn(turn)) => on_turn.emit(turn),
            Some(Press::Depths(new)) => {
                depths.replace(new);
                notify(format!(
                    "Layers turned: {} on the left, {} on the right.",
                    new.left, new.right
                ));
            }
            None => return false,
        }
        true
    }));

    let chosen = use_state(|| 0);
    let offered = &LAYERS[..2 * usize::from(size.layers() / 2) - 1];
    let layers = if *chosen < offered.len() { *chosen } else { 0 };
    let (_, before, after) = offered[layers];
    let faces = ["U", "R", "F", "D", "L", "B"].map(|face| format!("{before}{face}{after}"));
    let others = ["M", "E", "S", "x", "y", "z"].map(String::from);
    let names = [faces, others]
        .into_iter()
        .flat_map(|row| [row.clone(), row.map(|name| name + "'")])
        .flatten();
    let buttons =
        names.map(|name| match keymap::named_move(&name, size).filter(|_| props.enabled) {
            Some(turn) => button(name).class("mono").on(props.on_turn.reform(move |()| turn)),
            None => button(name).class("mono").enabled(false).on(Callback::noop()),
        });
    let labels: Vec<&str> = offered.iter().map(|(label, ..)| *label).collect();
    let picker = (offered.len() > 1).then(|| {
        segmented("Layers", &labels, layers, Callback::from(move |index| chosen.set(index)))
    });
    group("stack", picker.into_iter().chain([group("move-pad", buttons)]))
}
