//! The Solve page.

mod answer;
mod entry;

use std::rc::Rc;

use yew::prelude::*;

use crate::app::cube::solve::{Action, Saved, SolveState};
use crate::jobs::cube::solve::SolveJob;
use crate::ui::cube::{CubeStage, PaintEvent, use_look, use_notation};
use crate::ui::notices::announce;
use crate::ui::platform::address::use_address;
use crate::ui::platform::keys::use_keys;
use crate::ui::platform::worker::{JobEvent, use_worker};
use crate::ui::widgets::Timeline;
use crate::ui::{PageProps, storage};

impl Reducible for SolveState {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

#[component]
pub fn SolvePage(props: &PageProps) -> Html {
    let state = use_reducer(|| {
        storage::resume(storage::MAIN, SolveState::restore)
            .unwrap_or_else(|| SolveState::from_link(&props.link))
    });
    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    storage::use_autosave(storage::MAIN, state.saved(), |saved: &Saved| {
        (saved.title(), saved.clone())
    });
    let route = state.route();
    use_address(move || route);

    let worker = use_worker::<SolveJob>();
    let (job, hear) = (worker.clone(), send.clone());
    use_effect_with(state.request().cloned(), move |request| match request.clone() {
        None => job.cancel(),
        Some(asked) => job.start(&asked.clone(), move |event| match event {
            JobEvent::Reply(reply) => hear.emit(Action::Hear(asked.clone(), reply)),
            JobEvent::Failed => hear.emit(Action::Stop),
            JobEvent::Done => {}
        }),
    });
    // A hard 3×3 is one long call into min2phase, which only ending the worker can stop.
    let stop = send.reform(move |()| {
        worker.terminate();
        Action::Stop
    });

    let pick = send.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        entry::brush_for_key(&event.key()).map(|brush| pick.emit(Action::Pick(brush))).is_some()
    }));

    let (caption, turn) = answer::caption(&state, notation);
    let spoken = format!("{caption} {turn}");
    let move_list = use_node_ref();
    let list = move_list.clone();
    use_effect_with((state.step, state.solution().len(), spoken), move |(_, length, spoken)| {
        if *length > 0 {
            announce(spoken);
            answer::reveal_current_move(&list);
        }
    });

    let on_paint = state.brush.map(|_| {
        send.reform(|PaintEvent { sticker, starts_stroke }| Action::Paint {
            sticker,
            starts_stroke,
        })
    });
    html! {
        <div class="workspace solve">
            <CubeStage picture={state.picture()} {on_paint}>{caption}<span class="solve-next mono">{turn}</span></CubeStage>
            <Timeline step={state.step} len={state.solution().len()} on_seek={send.reform(Action::Seek)} />
            <section class="panel" aria-label="Solve">
                {entry::paints(&state, &look, &send)}
                {answer::view(&state, &look, (notation, notation_picker), move_list, &send, stop)}
                {entry::paste_field(&state.entry, &send)}
            </section>
        </div>
    }
}
