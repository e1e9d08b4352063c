//! Entering a cube: the paints, and the field for pasted text.

use yew::prelude::*;

use crate::app::cube::drawing::look::{Look, Rgb};
use crate::app::cube::solve::{Action, Brush, Entry, Painting, SolveState};
use crate::cube::Face;
use crate::random::fresh_seed;
use crate::ui::cube::size_picker;
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, error_line, group, icon_button, note_line, text_of};

/// Keys 1 to 6 are the colours, in the order of the paints, and 7 is the eraser.
fn brush(number: usize) -> Brush {
    Face::ALL.get(number - 1).map_or(Brush::Eraser, |&colour| Brush::Colour(colour))
}

pub fn brush_for_key(key: &str) -> Option<Brush> {
    key.parse().ok().filter(|number| (1..=7).contains(number)).map(brush)
}

pub fn paints(state: &SolveState, look: &Look, send: &Callback<Action>) -> Html {
    let painting = &state.entry.painting;
    let facelets = painting.facelets();
    let on = |action: fn() -> Action| send.reform(move |()| action());
    let tools = [
        button("Clear").icon(Icon::Trash).on(on(|| Action::Clear)),
        button("Random").icon(Icon::Shuffle).on(on(|| Action::Shuffle { seed: fresh_seed() })),
        icon_button(Icon::Copy, "Copy facelets").run(move || browser::copy("Facelets", &facelets)),
        icon_button(Icon::Undo, "Undo").enabled(state.can_undo()).on(on(|| Action::Undo)),
        icon_button(Icon::Redo, "Redo").enabled(state.can_redo()).on(on(|| Action::Redo)),
    ];
    let pots = (1..=7).map(|number| pot(number, painting, state.brush, look, send));
    group(
        "stack",
        [
            size_picker(painting.size, send.reform(Action::Resize)),
            html! {
                <div class="field" role="group" aria-label="Paints">
                    <span>{"Pick a colour to paint the net"}</span>{group("solve-paints", pots)}
                </div>
            },
            group("row solve-tools", tools),
        ],
    )
}

fn pot(
    number: usize,
    painting: &Painting,
    chosen: Option<Brush>,
    look: &Look,
    send: &Callback<Action>,
) -> Html {
    let brush = brush(number);
    let (name, fill, letter, left) = match brush {
        Brush::Colour(colour) => {
            let letter = if look.letters { colour.letter() } else { ' ' };
            (look.colour_name(colour), look.colour(colour), letter, Some(painting.left(colour)))
        }
        Brush::Eraser => ("blank", Rgb::BLANK, '×', None),
    };
    let (count, class) = match left {
        None => ("erase".into(), "button solve-pot"),
        Some(left @ 0..) => (format!("{left} left"), "button solve-pot"),
        Some(over) => (format!("{} over", -over), "button solve-pot over"),
    };
    html! {
        <button type="button" {class} aria-label={format!("{name}, {count}")} title={format!("Paint {name} (key {number})")}
            aria-pressed={(chosen == Some(brush)).to_string()} onclick={send.reform(move |_| Action::Pick(brush))}>
            <svg viewBox="0 0 30 30" aria-hidden="true">
                <rect x="1" y="1" width="28" height="28" rx="6" fill={fill.to_string()} />
                <text x="15" y="21" fill={fill.ink().to_string()}>{letter}</text>
            </svg>
            {count}
        </button>
    }
}

pub fn paste_field(entry: &Entry, send: &Callback<Action>) -> Html {
    let remark = match entry.reading.clone() {
        Some(Ok(note)) => note_line(note),
        Some(Err(error)) => error_line(Some(error)),
        None => Html::default(),
    };
    html! {
        <div class="stack solve-paste">
            <label class="field">
                <span>{"Paste a scramble, facelets or a link"}</span>
                <textarea class="mono" rows="2" spellcheck="false" autocapitalize="off" autocomplete="off" value={entry.text.clone()}
                    oninput={send.reform(|event: InputEvent| Action::Type(text_of(&event)))} />
            </label>
            {remark}
        </div>
    }
}
