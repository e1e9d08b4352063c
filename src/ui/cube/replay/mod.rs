//! The Replay page.

mod editor;
mod sections;
mod sequence_field;

use std::rc::Rc;

use yew::prelude::*;

use crate::app::cube::replay::{Action, Replay, Source, examples};
use crate::app::route::Route;
use crate::text::counted;
use crate::ui::cube::{CubeStage, use_look, use_notation};
use crate::ui::platform::address::use_address;
use crate::ui::widgets::{Timeline, paragraph};
use crate::ui::{PageProps, notices, storage};

impl Reducible for Replay {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action);
        Rc::new(next)
    }
}

fn opening(link: &Route) -> Replay {
    let mut replay = Replay::new(storage::resume(storage::MAIN, Some).unwrap_or_else(|| {
        let (source, complaint) = Source::from_route(link);
        complaint.into_iter().for_each(notices::warn);
        if link.has_params() { source } else { examples::source(0) }
    }));
    if let Some(step) = link.get("step").and_then(|step| step.parse().ok()) {
        replay.act(Action::Seek(step));
    }
    replay
}

#[component]
pub fn ReplayPage(props: &PageProps) -> Html {
    let state = use_reducer(|| opening(&props.link));
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    let (for_address, dispatcher) = (state.clone(), state.dispatcher());
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    use_address(move || for_address.route());
    storage::use_autosave(storage::MAIN, state.source.clone(), |source| {
        (source.title(), source.clone())
    });

    let (playback, step) = (&state.playback, state.step);
    let picture = playback.picture_at(step);
    let standing = match picture.pieces_off {
        Some(off @ 1..) => counted(off, "piece") + " off",
        _ => "Solved".into(),
    };
    let last_move = step.checked_sub(1).map(|index| playback.moves()[index].to_string());
    let spoken =
        format!("Move {step}: {}. {standing}.", last_move.as_deref().unwrap_or("the start"));
    use_effect_with(spoken, |spoken| notices::announce(spoken));

    html! {
        <div class="workspace">
            <CubeStage picture={picture.clone()}>
                {standing}
                {last_move.map(|turn| paragraph("last-move mono", turn))}
            </CubeStage>
            <Timeline {step} len={playback.moves().len()} on_seek={send.reform(Action::Seek)} />
            <section class="panel" aria-label="Sequence">
                {editor::editor(&state, &send)}
                {sections::effect(playback)}
                {sections::written(playback, notation, notation_picker)}
                {sections::share(&state, picture, look)}
            </section>
        </div>
    }
}
