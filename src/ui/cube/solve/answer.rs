//! The solution, or what stands in its way.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::lesson::stage_name;
use crate::app::cube::solve::wording::{self, Names};
use crate::app::cube::solve::{Action, Answer, Solve, Way, sentence};
use crate::cube::Face;
use crate::cube::method::Method;
use crate::cube::notation::{self, Notation};
use crate::cube::scan::Repair;
use crate::cube::solver::Impossible;
use crate::text::counted;
use crate::ui::platform::browser;
use crate::ui::widgets::{
    Icon, button, choices, error_line, fold, group, icon_button, note_line, paragraph, progress,
};

pub fn view(
    state: &Solve,
    look: &Look,
    notation: Notation,
    move_list: NodeRef,
    send: &Callback<Action>,
) -> Html {
    let names = state.names(look);
    let on = |action: fn() -> Action| send.reform(move |()| action());
    let (heading, tools, body) = match &state.answer {
        Answer::Unfinished if let Some(source) = state.unfinished_scan() => {
            let taken = state.entry.measured.faces.iter().flatten().count();
            let how = "The colours are only guessed until all six are taken.";
            let go_on = button("Go on scanning").icon(Icon::Camera).class("primary").once();
            let go_on = go_on.on(send.reform(move |()| Action::Enter(source)));
            (format!("{taken} of 6 faces scanned"), vec![], vec![paragraph("", how), go_on])
        }
        Answer::Unfinished => {
            let blanks = counted(state.entry.painting.count(None), "sticker");
            let how = "Pick a colour and paint the net, or go one face at a time, with larger \
                stickers and a cube that shows how to turn yours.";
            let guide = button("One face at a time").once().on(on(|| Action::Inspect));
            (format!("{blanks} to paint"), vec![], vec![paragraph("", how), guide])
        }
        Answer::Impossible(fault, repairs) => {
            let heading = match repairs.len() {
                0 => "This cube cannot be solved",
                _ => "This looks like a slip in entering it",
            };
            (heading.into(), vec![], impossible(state, fault, repairs, &names, send))
        }
        Answer::Working { activity, percent } => {
            let doing = activity.map_or("Starting", wording::activity);
            let bar = progress("Progress", (*percent > 0).then_some((*percent).into()));
            let stop = button("Stop").icon(Icon::Stop).on(on(|| Action::Stop));
            (format!("{doing}…"), vec![stop], vec![ways(state, &names, send), bar])
        }
        Answer::Stopped(failure) => {
            let solve = button("Solve").class("primary").once().on(on(|| Action::Solve));
            let failure = failure.map(|why| wording::refusal(why).into());
            ("Stopped".into(), vec![solve], vec![ways(state, &names, send), error(state, failure)])
        }
        Answer::Found(moves, _) if moves.is_empty() => {
            ("Already solved".into(), vec![], vec![paragraph("", "This cube needs no moves.")])
        }
        Answer::Found(moves, _) => {
            let text = state.solution_text(notation);
            let is_next_thing = !state.entry.is_example() && state.entry.doubtful.is_empty();
            let tools = vec![
                icon_button(Icon::Copy, "Copy solution")
                    .run(move || browser::copy("Solution", &text)),
                button("Follow it")
                    .class(if is_next_thing { "primary" } else { "" })
                    .once()
                    .on(on(|| Action::Follow)),
            ];
            let body = vec![ways(state, &names, send), list(state, notation, move_list, send)];
            (format!("{}-move solution", moves.len()), tools, body)
        }
    };
    let head = group("row spread solve-head", [html! { <h2>{heading}</h2> }, group("row", tools)]);
    group("stack solve-answer", [remarks(state, send), head].into_iter().chain(body))
}

/// There is one error at a time, and the text's is the newer.
fn error(state: &Solve, message: Option<String>) -> Html {
    error_line(message.filter(|_| !state.entry.has_error()))
}

/// What must be known before the answer is trusted.
fn remarks(state: &Solve, send: &Callback<Action>) -> Html {
    let on = |action: fn() -> Action| send.reform(move |()| action());
    let back = state.bookmarked_step().map(|step| {
        if !state.continues_bookmark() {
            let label = format!("Back to move {step} of the solution you left");
            return button(label).icon(Icon::Restore).once().on(on(|| Action::Return));
        }
        let text = format!(
            "This goes on from your cube as it is after move {step} of the solution you left."
        );
        let answers = [
            button(format!("Back to move {step}")).once().on(on(|| Action::Return)),
            button("Start over").once().on(on(|| Action::StartOver)),
        ];
        group("stack solve-offer", [paragraph("", text), group("row even", answers)])
    });
    let stale = (state.entry.has_error() && !state.entry.painting.is_blank())
        .then(|| note_line("The text below cannot be read, so this is the cube from before."));
    let doubts = state.entry.doubtful.len();
    let is_settled = !matches!(state.answer, Answer::Unfinished | Answer::Impossible(..))
        && state.entry.measured.whole().is_none();
    let doubt = (doubts > 0 && is_settled).then(|| {
        let text = format!("The scan is unsure of {}, ringed on the net.", counted(doubts, "sticker"));
        let answers = [
            button("Check them").class("primary").once().on(on(|| Action::Inspect)),
            button("They are right").once().on(on(|| Action::Confirm)),
        ];
        html! {
            <div class="stack solve-offer" data-testid="doubts" data-stickers={format!("{:?}", state.entry.doubtful)}>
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
        let accept = button("Repair").class(if index == 0 { "primary" } else { "" }).once();
        let slip = paragraph("", wording::slip(&repair.slip, &state.entry.painting, names));
        group("solve-offer", [slip, accept.on(send.reform(move |()| Action::Repair(index)))])
    };
    let advice = match (repairs.len(), fault.stickers()) {
        (1, _) => "If the net matches your cube as it is, the cube was put together wrongly.",
        (2.., _) => "Each of these gives a real cube. Choose the one that matches yours.",
        (_, []) => {
            "It could be any of them, so none is marked. Compare the net with your cube; \
            if they agree, the cube was put together wrongly."
        }
        _ => "Rings on the net mark the stickers to check.",
    };
    let message = sentence(&fault.describe(&|colour| names[colour as usize], &wording::side));
    let mut parts: Vec<Html> = repairs.iter().enumerate().map(offer).collect();
    parts.push(error(state, Some(message)));
    parts.push(paragraph("", advice));
    parts.push(button("Check each face").once().on(send.reform(|()| Action::Inspect)));
    parts
}

fn ways(state: &Solve, names: &Names, send: &Callback<Action>) -> Html {
    let (way, size) = (state.way, state.entry.size());
    if !Method::Beginner.suits(size) {
        return Html::default();
    }
    let all =
        [(None, "Shortest"), (Some(Method::Beginner), "Beginner’s"), (Some(Method::Cfop), "CFOP")];
    let methods = all.into_iter().filter(|(method, _)| method.is_none_or(|it| it.suits(size)));
    let on_method = send.reform(move |method| Action::Choose(Way { method, ..way }));
    let colours = way.method_for(size).map(|_| {
        let options = Face::ALL.map(|colour| (colour, format!("{} first", names[colour as usize])));
        let on_colour = send.reform(move |first| Action::Choose(Way { first, ..way }));
        choices::select("Colour to start with", options, way.first, on_colour)
    });
    let methods = choices::segmented("Method", methods, way.method_for(size), on_method);
    group("row solve-ways", [methods].into_iter().chain(colours))
}

/// The moves are not buttons, as there may be hundreds; the timeline serves the keyboard.
fn list(state: &Solve, notation: Notation, node: NodeRef, send: &Callback<Action>) -> Html {
    let stage_at = |made: usize| Some(state.lesson()?.step_at(made)?.stage);
    let item = |(made, &turn)| {
        let starts = stage_at(made).filter(|_| made == 0 || stage_at(made - 1) != stage_at(made));
        html! {
            <>
                if let Some(stage) = starts { <b>{stage_name(stage)}</b> }
                <span aria-current={(made + 1 == state.step).then_some("step")} onclick={send.reform(move |_| Action::Seek(made + 1))}>
                    {notation::write(&[turn], notation) + " "}
                </span>
            </>
        }
    };
    html! {
        <div ref={node} class="solve-moves mono" role="group" aria-label="Moves" tabindex="0" data-testid="solution">
            {for state.solution().iter().enumerate().map(item)}
        </div>
    }
}

/// Links to other pages, and what only cubers need.
pub fn more(state: &Solve, notation_picker: Html) -> Html {
    let has_solution = !state.solution().is_empty();
    let replay =
        has_solution.then(|| button("Open in Replay").link(state.replay_route().to_string()));
    let find = state.find_route().filter(|_| !matches!(state.answer, Answer::Impossible(..)));
    let find = find.map(|route| button("Find algorithms").link(route.to_string()));
    let facelets = state.entry.painting.facelets();
    let copy =
        button("Copy facelets").icon(Icon::Copy).run(move || browser::copy("Facelets", &facelets));
    html! {
        <>
            if replay.is_some() || find.is_some() { {group("row even", replay.into_iter().chain(find))} }
            {fold("Notation and facelets", [notation_picker, copy].into_iter().collect())}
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
