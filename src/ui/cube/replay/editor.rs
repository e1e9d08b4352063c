//! The part of the panel that changes the sequence: size, examples, fields and tools.

use yew::prelude::*;

use super::sequence_field::SequenceField;
use crate::app::cube::replay::examples::{self, EXAMPLES};
use crate::app::cube::replay::{Action, Field, Replay, Tool};
use crate::cube::notation::Note;
use crate::text::counted;
use crate::ui::cube::size_picker;
use crate::ui::widgets::{
    Icon, button, checkbox, error_line, group, icon_button, note_line, select,
};

pub fn editor(state: &Replay, send: &Callback<Action>) -> Html {
    let (source, playback) = (&state.source, &state.playback);
    let field = |field: Field| {
        let sequence = if field == Field::Setup { &playback.setup } else { &playback.sequence };
        let read_as =
            format!("{} · {}", sequence.notation().name(), counted(sequence.moves().len(), "move"));
        let error = state
            .error
            .as_ref()
            .filter(|(at_fault, _)| *at_fault == field)
            .map(|(_, error)| error.span());
        html! {
            <SequenceField {field} source={source.clone()} {error} send={send.clone()}
                current={state.current_text().filter(|_| field == Field::Moves)}
                read_as={(state.error.is_none() && !sequence.moves().is_empty()).then_some(read_as)} />
        }
    };
    let usable = state.error.is_none() && !playback.moves().is_empty();
    let tools = [
        ("Simplify", Tool::Simplify),
        ("Invert", Tool::Invert),
        ("Mirror", Tool::Mirror),
        ("Expand", Tool::Expand),
    ]
    .map(|(name, tool)| button(name).enabled(usable).on(send.reform(move |()| Action::Use(tool))));
    let undo = icon_button(Icon::Undo, "Undo")
        .enabled(state.can_undo())
        .on(send.reform(|()| Action::Undo));
    let ending = if playback.setup.moves().is_empty() { "End solved" } else { "End at the setup" };
    let notes =
        playback.notes().filter(|_| state.error.is_none()).map(|note| note_view(note, send));
    group(
        "stack",
        [
            size_picker(source.size, send.reform(Action::Resize)),
            field(Field::Setup),
            field(Field::Moves),
            [error_line(state.error_message())].into_iter().chain(notes).collect(),
            group("row tools", tools.into_iter().chain([undo])),
            group(
                "row spread examples",
                [
                    checkbox(ending, source.ends_at_setup, send.reform(Action::EndAtSetup)),
                    example_menu(send),
                ],
            ),
        ],
    )
}

fn example_menu(send: &Callback<Action>) -> Html {
    let names: Vec<&str> =
        ["Examples…"].into_iter().chain(EXAMPLES.map(|(name, ..)| name)).collect();
    select(
        "Examples",
        &names,
        0,
        send.reform(|index: usize| Action::Load(examples::source(index.saturating_sub(1)))),
    )
}

fn note_view(note: &Note, send: &Callback<Action>) -> Html {
    let other_reading = match note {
        Note::LowercaseWide(_) => Some(("Read it as one inner layer", true)),
        Note::LowercaseInner(_) => Some(("Read it as wide", false)),
        _ => None,
    };
    let offer = other_reading.map(|(label, inner)| {
        button(label).class("inline").on(send.reform(move |()| Action::LowercaseInner(inner)))
    });
    note_line([format!("{note} ").into()].into_iter().chain(offer).collect::<Html>())
}
