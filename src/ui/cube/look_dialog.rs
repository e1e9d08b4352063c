//! The button and dialog for how cubes look.

use yew::prelude::*;

use super::{small_net, use_look};
use crate::app::cube::drawing::look::{Look, Rgb, Scheme, Stage};
use crate::app::cube::drawing::picture::Picture;
use crate::app::words::t;
use crate::cube::{Cube, Face, Size};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{Dialog, Icon, checkbox, group, icon_button, text_of};

#[component]
pub fn LookButton() -> Html {
    let (look, set_look) = use_look();
    let open = use_state(|| false);
    let setter = open.setter();
    let set_open = Callback::from(move |open| setter.set(open));
    html! {
        <>
            {icon_button(Icon::Palette, t!("cube-look")).class("quiet").on(set_open.reform(|()| true))}
            if *open {
                <Dialog title={t!("cube-look")} on_close={set_open.reform(|()| false)}>{controls(look, &set_look)}</Dialog>
            }
        </>
    }
}

fn controls(look: Look, set_look: &Callback<Look>) -> Html {
    let schemes = [
        (Scheme::Standard, t!("cube-look-standard")),
        (Scheme::Japanese, t!("cube-look-japanese")),
        (Scheme::ColourBlind, t!("cube-look-colour-blind")),
        (Scheme::Custom, t!("cube-look-custom")),
    ];
    let stages = [
        (Stage::Whole, t!("cube-look-whole")),
        (Stage::Cross, t!("cube-look-cross")),
        (Stage::FirstTwoLayers, t!("cube-look-first-layers")),
        (Stage::LastLayer, t!("cube-look-last-layer")),
    ];
    let switch = |change: fn(Look, bool) -> Look| set_look.reform(move |on| change(look, on));
    let set_scheme = set_look.reform(move |scheme| Look { scheme, ..look });
    let set_stage = set_look.reform(move |stage| Look { stage, ..look });
    let set_top = set_look.reform(move |top| look.with_top(top));
    let set_front = set_look.reform(move |front| Look { front, ..look });
    let faces = Face::ALL.map(|face| (face, look.swatch(face).1));
    let fronts = faces.into_iter().filter(|(face, _)| face.axis() != look.top.axis());
    let own_colours = (look.scheme == Scheme::Custom)
        .then(|| Face::ALL.map(|face| colour_field(look, face, set_look)));
    [
        group("look-preview", [small_net(&Picture::of(&Cube::solved(Size::THREE)), &look)]),
        group(
            "row look-lists",
            [
                select(t!("cube-look-colours"), schemes, look.scheme, set_scheme),
                select(t!("cube-look-dim"), stages, look.stage, set_stage),
            ],
        ),
        own_colours.map(|fields| group("row even", fields)).unwrap_or_default(),
        group(
            "row even",
            [
                select(t!("cube-look-top"), faces, look.top, set_top),
                select(t!("cube-look-front"), fronts, look.front, set_front),
            ],
        ),
        group(
            "checks",
            [
                checkbox(
                    t!("cube-look-letters"),
                    look.letters,
                    switch(|look, letters| Look { letters, ..look }),
                ),
                checkbox(
                    t!("cube-look-rings"),
                    look.marks,
                    switch(|look, marks| Look { marks, ..look }),
                ),
                checkbox(
                    t!("cube-look-hints"),
                    look.hints,
                    switch(|look, hints| Look { hints, ..look }),
                ),
            ],
        ),
    ]
    .into_iter()
    .collect()
}

fn colour_field(look: Look, face: Face, set_look: &Callback<Look>) -> Html {
    let (colour, name) = look.swatch(face);
    let oninput = set_look.reform(move |event: InputEvent| {
        let mut look = look;
        look.custom[face as usize] = Rgb::try_from(text_of(&event)).unwrap_or(colour);
        look
    });
    html! { <input type="color" aria-label={name} title={name} value={colour.to_string()} {oninput} /> }
}
