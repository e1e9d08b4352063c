//! The Solve page.

mod answer;
pub mod demonstration;
mod entry;
mod follow;
mod guide;
mod milestone;
mod shortest;
mod viewfinder;

use gloo::utils::{document, window};
use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::shortest::proof::KEPT_SETTING;
use crate::app::cube::solve::{Action, Answer, Pace, Screen, Solve};
use crate::app::timeline::Control;
use crate::app::words::t;
use crate::cube::notation::{self, Notation};
use crate::cube::solver::optimal::TableSize;
use crate::ui::PageProps;
use crate::ui::cube::{CubeStage, PaintEvent, use_look, use_notation};
use crate::ui::platform::keys::{use_keys, use_undo_keys};
use crate::ui::platform::navigation::use_back;
use crate::ui::platform::wake_lock::use_wake_lock;
use crate::ui::platform::{use_model, use_setting};
use crate::ui::widgets::{Timeline, button};

#[component]
pub fn SolvePage(props: &PageProps) -> Html {
    let model = use_model::<Solve>(props);
    let (state, send) = (model.state(), &model.send);
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    let pace = use_setting(Pace::SETTING);
    let (kept_table, _) = use_setting::<Option<TableSize>>(KEPT_SETTING);
    let is_following = state.screen == Screen::Follow && !state.solver.solution().is_empty();
    let is_guiding = matches!(state.screen, Screen::Guide(_));
    use_wake_lock(is_following || is_guiding || state.shortest.proof.is_at_work());
    use_back(is_following || is_guiding, send.reform(|()| Action::Close));

    let on_undo = send.clone();
    use_undo_keys(Callback::from(move |direction| {
        if !is_following {
            on_undo.emit(Action::Step(direction));
        }
    }));
    let on_key = send.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let action = match event.key().as_str() {
            "Escape" if is_following || is_guiding => Some(Action::Close),
            key if is_following => Control::from_key(key).map(Action::control),
            key if is_guiding => guide::action_for_key(key),
            key => entry::brush_for_key(key).map(|brush| Action::Pick(Some(brush))),
        };
        action.map(|action| on_key.emit(action)).is_some()
    }));

    let move_list = use_node_ref();
    let list = move_list.clone();
    use_effect_with((state.solver.step, state.solver.solution().len(), is_following), move |_| {
        answer::reveal_current_move(&list);
    });
    // On a phone, what changes the cube may be pressed far below it.
    let shown =
        (is_following, is_guiding, state.editor.brush.is_some(), state.entry().text.is_empty());
    use_effect_with((shown, state.entry().size()), |_| {
        if document().active_element().is_none_or(|field| field.tag_name() != "TEXTAREA") {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    // The ways to start lead the page, and stay there until a blank net is full: it must not move
    // between two taps.
    let start_leads = use_mut_ref(|| false);
    start_leads.replace_with(|&mut led| {
        state.entry().is_example() && state.editor.brush.is_none()
            || state.entry().painting.is_blank()
            || led && matches!(state.solver.answer, Answer::Unfinished)
    });

    match &state.screen {
        Screen::Guide(guide) => guide::view(&state, guide, &look, send),
        _ if is_following => follow::view(&state, &look, notation, pace, send),
        _ => {
            let answer = answer::view(&state, &look, notation, move_list, send);
            let table = kept_table.map(|table| shortest::kept_table(table, send));
            let more = answer::more(&state, notation_picker, table);
            overview(&state, &look, notation, [answer, more], *start_leads.borrow(), send)
        }
    }
}

fn overview(
    state: &Solve,
    look: &Look,
    notation: Notation,
    [answer, more]: [Html; 2],
    start_leads: bool,
    send: &Callback<Action>,
) -> Html {
    let on_paint = state.editor.brush.map(|_| {
        send.reform(|PaintEvent { sticker, starts_stroke }| Action::Paint {
            sticker,
            starts_stroke,
        })
    });
    let class = classes!(
        "workspace",
        "solve",
        start_leads.then_some("starting"),
        state.editor.brush.map(|_| "painting"),
        state.solver.solution().is_empty().then_some("unsolved"),
    );
    html! {
        <div {class}>
            {entry::start(state, send)}
            <CubeStage picture={state.picture()} {on_paint} swipe_scrolls=true>{caption(state, notation, send)}</CubeStage>
            {entry::paints(state, look, send)}
            <Timeline step={state.solver.step} len={state.solver.solution().len()} on_seek={send.reform(Action::seek)} />
            <section class="panel" aria-label={t!("solve-solution")}>
                {answer}
                {entry::paste_field(state.entry(), send)}
                {more}
            </section>
        </div>
    }
}

/// A few words for the stage, and the move to make next.
fn caption(state: &Solve, notation: Notation, send: &Callback<Action>) -> Html {
    let words = match (&state.solver.answer, state.solver.next()) {
        _ if state.mirror.off_the_way().is_some() => return t!("solve-caption-smart-cube").into(),
        (Answer::Impossible(..), _) => t!("solve-caption-impossible"),
        (Answer::Unfinished, _) => t!("solve-caption-paint"),
        _ if state.editor.brush.is_some() && !state.solver.solution().is_empty() => {
            let label = match state.solver.step {
                0 => t!("solve-done-painting").into(),
                step => t!("solve-back-to-move", step),
            };
            let done = button(label).class("inline").on(send.reform(|()| Action::Pick(None)));
            return html! { <>{t!("solve-caption-as-entered")}{done}</> };
        }
        _ if state.entry().is_example() && state.solver.step == 0 => {
            return t!("solve-caption-example").into();
        }
        (Answer::Found(..), None) => t!("solve-solved"),
        (Answer::Found(..), _) => t!("solve-caption-next"),
        _ => "",
    };
    let turn = notation::write(state.solver.next().as_slice(), notation);
    html! { <>{words}<span class="solve-next mono">{turn}</span></> }
}
