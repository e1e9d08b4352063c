//! The solution, or what stands in its way.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::shortest;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::lesson::stage_name;
use crate::app::cube::solve::wording::{self, Names};
use crate::app::cube::solve::{Action, Answer, Solve, Way, links};
use crate::app::words::t;
use crate::cube::Face;
use crate::cube::method::Method;
use crate::cube::notation::{self, Notation};
use crate::cube::scan::Repair;
use crate::cube::solver::Impossible;
use crate::ui::cube::method_picker;
use crate::ui::platform::browser;
use crate::ui::widgets::{
    Icon, button, choices, error_line, fold, group, icon_button, note_line, paragraph, progress,
};

/// A longer list scrolls.
const SHOWN_WHOLE: usize = 24;

pub fn view(
    state: &Solve,
    look: &Look,
    notation: Notation,
    move_list: NodeRef,
    send: &Callback<Action>,
) -> Html {
    let names = state.names(look);
    let on = |action: fn() -> Action| send.reform(move |()| action());
    let (heading, tools, body) = match &state.solver.answer {
        Answer::Unfinished if let Some(source) = state.unfinished_scan() => {
            let taken = state.entry().measured.faces.iter().flatten().count();
            let how = t!("solve-colours-guessed");
            let go_on =
                button(t!("solve-go-on-scanning")).icon(Icon::Camera).class("primary").once();
            let go_on = go_on.on(send.reform(move |()| Action::Enter(source)));
            (t!("solve-faces-scanned", count = taken), vec![], vec![paragraph("", how), go_on])
        }
        Answer::Unfinished => {
            let count = state.entry().painting.count(None);
            let how = t!("solve-paint-advice");
            let guide = button(t!("solve-one-face-at-a-time")).once().on(on(|| Action::Inspect));
            (t!("solve-stickers-to-paint", count), vec![], vec![paragraph("", how), guide])
        }
        Answer::Impossible(fault, repairs) => {
            let heading = match repairs.len() {
                0 => t!("solve-impossible-heading"),
                _ => t!("solve-slip-heading"),
            };
            (heading.into(), vec![], impossible(state, fault, repairs, &names, send))
        }
        Answer::Working { activity, percent } => {
            let doing = wording::activity(*activity);
            let bar = progress(t!("solve-progress"), (*percent > 0).then_some((*percent).into()));
            let stop = button(t!("common-stop")).icon(Icon::Stop).on(on(|| Action::Stop));
            (doing.into(), vec![stop], vec![ways(state, &names, send), bar])
        }
        Answer::Stopped(failure) => {
            let solve = button(t!("solve-solve")).class("primary").once().on(on(|| Action::Solve));
            let failure = failure.map(|why| wording::refusal(why).into());
            (
                t!("solve-stopped").into(),
                vec![solve],
                vec![ways(state, &names, send), error(state, failure)],
            )
        }
        Answer::Found(moves, _) if moves.is_empty() => (
            t!("solve-already-solved").into(),
            vec![],
            vec![paragraph("", t!("solve-needs-no-moves"))],
        ),
        Answer::Found(moves, _) => {
            let text = state.solver.solution_text(notation);
            let is_next_thing = !state.entry().is_example() && state.entry().doubtful.is_empty();
            let tools = vec![
                icon_button(Icon::Copy, t!("solve-copy-solution"))
                    .run(move || browser::copy(t!("solve-solution-copied"), &text)),
                button(t!("solve-follow"))
                    .class(if is_next_thing { "primary" } else { "" })
                    .once()
                    .on(on(|| Action::Follow)),
            ];
            let body = vec![
                ways(state, &names, send),
                list(state, notation, move_list, send),
                shortest::view(state, notation, send),
            ];
            (t!("solve-solution-heading", count = moves.len()), tools, body)
        }
    };
    let head = group("row spread solve-head", [html! { <h2>{heading}</h2> }, group("row", tools)]);
    group("stack solve-answer", [remarks(state, send), head].into_iter().chain(body))
}

/// There is one error at a time, and the text's is the newer.
fn error(state: &Solve, message: Option<String>) -> Html {
    error_line(message.filter(|_| !state.entry().has_error()))
}

/// What must be known before the answer is trusted.
fn remarks(state: &Solve, send: &Callback<Action>) -> Html {
    let on = |action: fn() -> Action| send.reform(move |()| action());
    let back = state.solver.bookmarked_step().map(|step| {
        if !state.solver.continues_bookmark(state.entry()) {
            let label = t!("solve-back-to-left-solution", step);
            return button(label).icon(Icon::Restore).once().on(on(|| Action::Return));
        }
        let text = t!("solve-goes-on-from", step);
        let answers = [
            button(t!("solve-back-to-move", step)).once().on(on(|| Action::Return)),
            button(t!("solve-start-over")).once().on(on(|| Action::StartOver)),
        ];
        group("stack solve-offer", [paragraph("", text), group("row even", answers)])
    });
    let stale = (state.entry().has_error() && !state.entry().painting.is_blank())
        .then(|| note_line(t!("solve-cube-from-before")));
    let doubts = state.entry().doubtful.len();
    let is_settled =
        !state.solver.answer.needs_painting() && state.entry().measured.whole().is_none();
    let doubt = (doubts > 0 && is_settled).then(|| {
        let text = t!("solve-doubts", count = doubts);
        let answers = [
            button(t!("solve-check-doubts")).class("primary").once().on(on(|| Action::Inspect)),
            button(t!("solve-accept-doubts")).once().on(on(|| Action::Confirm)),
        ];
        html! {
            <div class="stack solve-offer" data-testid="doubts" data-stickers={format!("{:?}", state.entry().doubtful)}>
                {paragraph("", text)}{group("row even", answers)}
            </div>
        }
    });
    [back, stale, doubt].into_iter().flatten().collect()
}

fn impossible(
    state: &Solve,
    fault: &Impossible,
    repairs: &[Repair],
    names: &Names,
    send: &Callback<Action>,
) -> Vec<Html> {
    let offer = |(index, repair): (usize, &Repair)| {
        let accept =
            button(t!("solve-repair")).class(if index == 0 { "primary" } else { "" }).once();
        let slip = paragraph("", wording::slip(&repair.slip, &state.entry().painting, names));
        group("solve-offer", [slip, accept.on(send.reform(move |()| Action::Repair(index)))])
    };
    let advice = match (repairs.len(), fault.stickers()) {
        (1, _) => t!("solve-advice-one-repair"),
        (2.., _) => t!("solve-advice-repairs"),
        (_, []) => t!("solve-advice-unmarked"),
        _ => t!("solve-advice-marked"),
    };
    let message = wording::impossible(fault, names);
    let mut parts: Vec<Html> = repairs.iter().enumerate().map(offer).collect();
    parts.push(error(state, Some(message)));
    parts.push(paragraph("", advice));
    parts.push(button(t!("solve-check-faces")).once().on(send.reform(|()| Action::Inspect)));
    parts
}

fn ways(state: &Solve, names: &Names, send: &Callback<Action>) -> Html {
    let (way, size) = (state.solver.way, state.entry().size());
    if !Method::Beginner.suits(size) {
        return Html::default();
    }
    let on_method = send.reform(move |method| Action::Choose(Way { method, ..way }));
    let colours = way.method_for(size).map(|_| {
        let options = Face::ALL
            .map(|colour| (colour, t!("solve-colour-first", colour = names[colour as usize])));
        let on_colour = send.reform(move |first| Action::Choose(Way { first, ..way }));
        choices::select(t!("solve-first-colour"), options, way.first, on_colour)
    });
    let methods = method_picker(size, way.method, on_method);
    group("row solve-ways", [methods].into_iter().chain(colours))
}

/// The moves are not buttons, as there may be hundreds; the timeline serves the keyboard.
fn list(state: &Solve, notation: Notation, node: NodeRef, send: &Callback<Action>) -> Html {
    let milestones = state.milestones();
    let stage_at = |made: usize| match state.solver.lesson() {
        Some(lesson) => Some(stage_name(lesson.step_at(made)?.stage)),
        None => Some(milestones.iter().find(|it| it.moves.contains(&made))?.stage()?.name()),
    };
    let is_short = state.solver.solution().len() <= SHOWN_WHOLE;
    let item = |(made, &turn)| {
        let starts = stage_at(made).filter(|_| made == 0 || stage_at(made - 1) != stage_at(made));
        html! {
            <>
                if let Some(stage) = starts { <b>{stage}</b> }
                <span aria-current={(made + 1 == state.solver.step).then_some("step")} onclick={send.reform(move |_| Action::seek(made + 1))}>
                    {notation::write(&[turn], notation) + " "}
                </span>
            </>
        }
    };
    html! {
        <div ref={node} class={classes!("solve-moves", "mono", is_short.then_some("short"))} role="group" aria-label={t!("solve-moves")} tabindex="0" data-testid="solution">
            {for state.solver.solution().iter().enumerate().map(item)}
        </div>
    }
}

/// Links to other pages, and what only cubers need.
pub fn more(state: &Solve, notation_picker: Html, kept_table: Option<Html>) -> Html {
    let replay = links::replay(&state.solver);
    let replay = replay.map(|route| button(t!("solve-open-in-replay")).link(route.to_string()));
    let find = links::find(&state.solver).filter(|_| !state.solver.answer.needs_painting());
    let find = find.map(|route| button(t!("solve-find-algorithms")).link(route.to_string()));
    let facelets = state.entry().painting.facelets();
    let copy = button(t!("solve-copy-facelets"))
        .icon(Icon::Copy)
        .run(move || browser::copy(t!("solve-facelets-copied"), &facelets));
    html! {
        <>
            if replay.is_some() || find.is_some() { {group("row even", replay.into_iter().chain(find))} }
            {fold(t!("solve-notation-and-facelets"), [notation_picker, copy].into_iter().collect())}
            if let Some(table) = kept_table { {fold(t!("proof-table"), table)} }
        </>
    }
}

/// Scrolls the list alone, so that the page stays where it is.
pub fn reveal_current_move(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    let current = list.query_selector("[aria-current]").ok().flatten();
    let top = current.map_or(0, |current| current.unchecked_into::<HtmlElement>().offset_top());
    list.set_scroll_top(top - list.client_height() / 2);
}
