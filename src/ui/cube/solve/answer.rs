//! The solution, or what stands in its way.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::{Action, Answer, SolveState, sentence, wording};
use crate::cube::notation::{self, Notation};
use crate::text::counted;
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, error_line, group, icon_button, paragraph, progress};

/// A few words for the stage, and the move to make next.
pub fn caption(state: &SolveState, notation: Notation) -> (&'static str, String) {
    let next = state.solution().get(state.step..=state.step).unwrap_or_default();
    let words = match state.answer {
        Answer::Impossible(_) => "Impossible cube",
        Answer::Found(_) if next.is_empty() => "Solved",
        Answer::Found(_) if state.step == 0 => "First move",
        Answer::Found(_) => "Next move",
        Answer::Unfinished => "Paint the net",
        _ => "",
    };
    (words, notation::write(next, notation))
}

pub fn view(
    state: &SolveState,
    look: &Look,
    (notation, notation_picker): (Notation, Html),
    move_list: NodeRef,
    send: &Callback<Action>,
    stop: Callback<()>,
) -> Html {
    // There is one error at a time, and the text's is the newer.
    let text_is_readable = !matches!(state.entry.reading, Some(Err(_)));
    let error = |message: String| error_line(text_is_readable.then_some(message));
    let advice = |text: &'static str| paragraph("muted", text);
    let (heading, tools, body) = match &state.answer {
        Answer::Unfinished => {
            let heading =
                format!("{} to paint", counted(state.entry.painting.count(None), "sticker"));
            let how = "Pick a colour, then click or drag on the net. Read the four sides with the \
                top face up; tip the front face down to read the top, and up to read the bottom.";
            let keys = "Keys 1 to 7 pick a colour. On the net, arrows move and Enter paints.";
            (heading, vec![], vec![advice(how), advice(keys)])
        }
        Answer::Impossible(fault) => {
            let message = sentence(&fault.describe(&|colour| look.colour_name(colour)));
            let next = match fault.stickers() {
                [] => {
                    "It could be any of them, so none is marked. Compare the net with your cube; \
                    if they agree, the cube was put together wrongly."
                }
                _ => "Rings on the net mark the stickers to check.",
            };
            ("This cube cannot be solved".into(), vec![], vec![error(message), advice(next)])
        }
        Answer::Working { activity, percent, .. } => {
            let doing = activity.map_or("Starting", wording::activity);
            let bar = progress("Progress", (*percent > 0).then_some((*percent).into()));
            (format!("{doing}…"), vec![button("Stop").icon(Icon::Stop).on(stop)], vec![bar])
        }
        Answer::Stopped(failure) => {
            let solve = button("Solve").class("primary").on(send.reform(|()| Action::Solve));
            (
                "Stopped".into(),
                vec![solve],
                failure.iter().map(|&why| error(wording::refusal(why).into())).collect(),
            )
        }
        Answer::Found(moves) if moves.is_empty() => {
            ("Already solved".into(), vec![], vec![advice("This cube needs no moves.")])
        }
        Answer::Found(moves) => {
            let text = notation::write(moves, notation);
            let tools = vec![
                icon_button(Icon::Copy, "Copy solution")
                    .run(move || browser::copy("Solution", &text)),
                button("Open in Replay").link(state.replay_route().to_string()),
            ];
            let heading = format!("{}-move solution", moves.len());
            (heading, tools, vec![list(state, notation, move_list, send), notation_picker])
        }
    };
    let head = group("row spread solve-head", [html! { <h2>{heading}</h2> }, group("row", tools)]);
    group("stack solve-answer", [head].into_iter().chain(body))
}

/// The moves are not buttons, as there may be hundreds; the timeline serves the keyboard.
fn list(state: &SolveState, notation: Notation, node: NodeRef, send: &Callback<Action>) -> Html {
    let item = |(&turn, step)| {
        html! {
            <span aria-current={(step == state.step).then_some("step")} onclick={send.reform(move |_| Action::Seek(step))}>
                {notation::write(&[turn], notation) + " "}
            </span>
        }
    };
    html! {
        <div ref={node} class="solve-moves mono" role="group" aria-label="Solution" tabindex="0" data-testid="solution">
            {for state.solution().iter().zip(1..).map(item)}
        </div>
    }
}

/// Scrolls the list alone, so that the page stays where it is.
pub fn reveal_current_move(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    let current = list.query_selector("[aria-current]").ok().flatten();
    let top = current.map_or(0, |current| current.unchecked_into::<HtmlElement>().offset_top());
    list.set_scroll_top(top - list.client_height() / 2);
}
