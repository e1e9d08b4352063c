//! The button and dialog for how cubes look.

use yew::prelude::*;

use super::{small_net, use_look};
use crate::app::cube::drawing::look::{Look, Rgb, Scheme, Stage};
use crate::app::cube::drawing::picture::Picture;
use crate::cube::{Cube, Face, Size};
use crate::ui::widgets::{Dialog, Icon, checkbox, group, icon_button, select, text_of};

const SCHEMES: [Scheme; 4] =
    [Scheme::Standard, Scheme::Japanese, Scheme::ColourBlind, Scheme::Custom];
const STAGES: [Stage; 4] = [Stage::Whole, Stage::Cross, Stage::FirstTwoLayers, Stage::LastLayer];

#[component]
pub fn LookButton() -> Html {
    let (look, set_look) = use_look();
    let open = use_state(|| false);
    let setter = open.setter();
    let set_open = Callback::from(move |open| setter.set(open));
    html! {
        <>
            {icon_button(Icon::Palette, "Appearance").class("quiet").on(set_open.reform(|()| true))}
            if *open {
                <Dialog title="Appearance" on_close={set_open.reform(|()| false)}>{controls(look, &set_look)}</Dialog>
            }
        </>
    }
}

fn controls(look: Look, set_look: &Callback<Look>) -> Html {
    let choose =
        |change: fn(Look, usize) -> Look| set_look.reform(move |index| change(look, index));
    let switch = |change: fn(Look, bool) -> Look| set_look.reform(move |on| change(look, on));
    let names = |faces: &[Face]| faces.iter().map(|&face| look.swatch(face).1).collect::<Vec<_>>();
    let front = fronts(look).iter().position(|&face| face == look.front).unwrap_or(0);
    let own_colours = (look.scheme == Scheme::Custom)
        .then(|| Face::ALL.map(|face| colour_field(look, face, set_look)));
    let scheme_names = ["Standard", "Japanese", "Colour-blind", "My own colours"];
    let stage_names = ["Whole cube", "Cross", "First two layers", "Last layer"];
    [
        group("look-preview", [small_net(&Picture::of(&Cube::solved(Size::THREE)), &look)]),
        group(
            "row even",
            [
                select(
                    "Colours",
                    &scheme_names,
                    look.scheme as usize,
                    choose(|look, i| Look { scheme: SCHEMES[i], ..look }),
                ),
                select(
                    "Dim all but",
                    &stage_names,
                    look.stage as usize,
                    choose(|look, i| Look { stage: STAGES[i], ..look }),
                ),
            ],
        ),
        own_colours.map(|fields| group("row even", fields)).unwrap_or_default(),
        group(
            "row even",
            [
                select(
                    "On top",
                    &names(&Face::ALL),
                    look.top as usize,
                    choose(|look, i| look.with_top(Face::ALL[i])),
                ),
                select(
                    "In front",
                    &names(&fronts(look)),
                    front,
                    choose(|look, i| Look { front: fronts(look)[i], ..look }),
                ),
            ],
        ),
        group(
            "checks",
            [
                checkbox(
                    "Letters on stickers",
                    look.letters,
                    switch(|look, letters| Look { letters, ..look }),
                ),
                checkbox(
                    "Rings on displaced stickers",
                    look.marks,
                    switch(|look, marks| Look { marks, ..look }),
                ),
                checkbox(
                    "Hints of the hidden faces in 3D",
                    look.hints,
                    switch(|look, hints| Look { hints, ..look }),
                ),
            ],
        ),
    ]
    .into_iter()
    .collect()
}

fn fronts(look: Look) -> Vec<Face> {
    Face::ALL.into_iter().filter(|face| face.axis() != look.top.axis()).collect()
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
