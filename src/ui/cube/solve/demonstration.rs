//! Small cubes to learn from: the notation, and one algorithm by itself.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::solve::lesson::{repeats_to_restore, start_for_practice};
use crate::app::cube::solve::wording;
use crate::app::words::t;
use crate::cube::scan::Hue;
use crate::cube::{Cube, Face, Move, Size, notation};
use crate::ui::cube::solid::SolidCube;
use crate::ui::cube::use_look;
use crate::ui::widgets::{Icon, button, choices, group, markup, paragraph};

const TURN_MS: u32 = 600;
const EXAMPLES: &str = "R R' R2 L U U' D F F' B Rw y";

fn cube_view(cube: &Cube, hues: Option<[Hue; 6]>, look: Look, arrow: Option<Move>) -> Html {
    let picture = Picture { hues, ..Picture::of(cube).unmarked() };
    let picture = Picture { bright: Some(vec![true; picture.colours.len()]), ..picture };
    let look = Look { hints: false, ..look };
    group(
        "demonstration",
        [html! { <SolidCube {picture} {look} {arrow} in_hand=true turn_ms={TURN_MS} /> }],
    )
}

#[derive(PartialEq, Properties)]
pub struct NotationHelpProps {
    pub size: Size,
    #[prop_or_default]
    pub hues: Option<[Hue; 6]>,
}

#[component]
pub fn NotationHelp(&NotationHelpProps { size, hues }: &NotationHelpProps) -> Html {
    let (look, _) = use_look();
    let size = size.max(Size::THREE);
    let state = use_state(|| (Cube::solved(size), t!("solve-press-a-turn").to_owned()));
    let names = look.palette(hues).map(|(_, name)| name);
    let examples = notation::parse(EXAMPLES, size).unwrap_or_default();
    let example = |&turn: &Move| {
        let state = state.clone();
        button(turn.to_string()).class("mono").run(move || {
            let words = wording::turn(turn, &state.0, &names);
            let words = t!("solve-turn-explained", turn = turn.to_string(), words);
            state.set((state.0.clone().after(&[turn]), words));
        })
    };
    html! {
        <>
            {cube_view(&state.0, hues, look, None)}
            <p class="demonstration-words" role="status">{&state.1}</p>
            {group("demonstration-turns", examples.moves().iter().map(example))}
            {markup(t!("solve-notation-help"))}
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    pub size: Size,
    /// Each with its name.
    pub algorithms: Vec<(String, Vec<Move>)>,
    pub first: String,
    pub hues: Option<[Hue; 6]>,
    pub bottom: Face,
}

#[component]
pub fn Practice(props: &PracticeProps) -> Html {
    let (look, _) = use_look();
    let first = props.algorithms.iter().position(|(name, _)| *name == props.first);
    let place = use_state(|| (first.unwrap_or(0), 0));
    let (chosen, made) = *place;
    let Some((name, moves)) = props.algorithms.get(chosen) else { return Html::default() };
    let cube = start_for_practice(props.size, props.bottom, moves).after(&moves[..made]);
    let (next, names) = (moves.get(made).copied(), look.palette(props.hues).map(|(_, name)| name));
    let setter = place.setter();
    let go = Callback::from(move |place| setter.set(place));
    let choice = match props.algorithms.len() {
        1 => html! { <h3>{name}</h3> },
        _ => {
            let options = props.algorithms.iter().map(|(name, _)| name.clone()).enumerate();
            choices::select(
                t!("lesson-algorithm"),
                options,
                chosen,
                go.reform(|chosen| (chosen, 0)),
            )
        }
    };
    let turn = |(index, turn): (usize, &Move)| {
        html! { <span aria-current={(index == made).then_some("step")}>{turn.to_string()}</span> }
    };
    let words =
        next.map_or(t!("lesson-practise-done").into(), |it| wording::turn(it, &cube, &names));
    let (label, onward) = if next.is_some() {
        (t!("common-next"), made + 1)
    } else {
        (t!("lesson-practise-again"), 0)
    };
    let steps = [
        button(t!("common-back"))
            .icon(Icon::Previous)
            .enabled(made > 0)
            .on(go.reform(move |()| (chosen, made.saturating_sub(1)))),
        button(label).class("primary").on(go.reform(move |()| (chosen, onward))),
    ];
    let advice = t!("lesson-practise-advice", count = repeats_to_restore(props.size, moves));
    html! {
        <>
            {choice}
            {cube_view(&cube, props.hues, look, next)}
            <div class="follow-moves mono">{for moves.iter().enumerate().map(turn)}</div>
            <p class="demonstration-words" role="status">{words}</p>
            {group("solve-steps", steps)}
            {paragraph("", advice)}
        </>
    }
}
