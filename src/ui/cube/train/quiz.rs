//! The quiz: a picture, and names to choose from.

use yew::prelude::*;

use super::parts::View;
use crate::app::cube::train::deck::DeckId;
use crate::app::cube::train::quiz::Question;
use crate::app::cube::train::records::Exercise;
use crate::app::cube::train::{Action, Mode, Train};
use crate::app::words::t;
use crate::cube::algs::Set;
use crate::ui::widgets::{button, paragraph, rich};

/// The keys 1 to 4 answer, by their place on the keyboard, and Space goes on.
pub fn keys(train: &Train, send: &Callback<Action>) -> Callback<KeyboardEvent, bool> {
    let question = train.quiz.question.as_ref().filter(|_| train.mode == Mode::Quiz);
    let (is_answered, send) = (question.map(|it| it.answer.is_some()), send.clone());
    Callback::from(move |event: KeyboardEvent| {
        let code = event.code();
        let number = code.trim_start_matches("Digit").trim_start_matches("Numpad").parse::<usize>();
        let action = match (is_answered, number, &*code) {
            (Some(false), Ok(number @ 1..), _) => Action::Answer(number - 1),
            (Some(true), _, "Space" | "Enter" | "ArrowRight") => Action::NextQuestion,
            _ => return false,
        };
        if !event.repeat() {
            send.emit(action);
        }
        true
    })
}

pub fn view(view: &View) -> Html {
    let question = view.train.quiz.question.as_ref().and_then(|it| question(view, it));
    html! {
        <div class="workspace exercise">
            <section class="stage quiz" aria-label={t!("drill-mode-quiz")}>
                {question.unwrap_or_else(|| paragraph("muted", t!("drill-quiz-too-few")))}
            </section>
            <section class="panel" aria-label={t!("drill-results")}>{view.ranking(Exercise::Quiz)}</section>
        </div>
    }
}

fn question(view: &View, question: &Question) -> Option<Html> {
    let (train, card) = (view.train, view.train.card(question.card)?);
    // Hardly anyone knows the F2L cases by number.
    let shows_moves = matches!(train.deck_id, DeckId::Sheet(Set::F2l));
    let choice = |(index, &id): (usize, &_)| {
        let offered = train.card(id)?;
        let verdict = match question.answer {
            Some(_) if id == question.card => Some("right"),
            Some(answer) if answer == id => Some("wrong"),
            _ => None,
        };
        let label = if shows_moves { view.algorithm(offered).into() } else { offered.title() };
        // The second click of a double click may already be on the next question.
        let onclick = view.send.filter_reform(move |event: MouseEvent| {
            (event.detail() <= 1).then_some(Action::Answer(index))
        });
        Some(html! {
            <button type="button" class={classes!("button", verdict, shows_moves.then_some("mono"))}
                onclick={move |event| _ = onclick.emit(event)}>
                <kbd aria-hidden="true">{index + 1}</kbd><span>{label}</span>
            </button>
        })
    };
    let is_wrong = question.answer.is_some_and(|answer| answer != question.card);
    let score = t!("drill-quiz-score", right = train.quiz.right, answered = train.quiz.answered);
    let solution = || {
        let moves = card.solution(&question.cube, view.algorithm(card));
        rich!(
            "drill-quiz-solution",
            name = html! { <b>{card.title()}</b> },
            moves = html! { <span class="mono">{moves}</span> }
        )
    };
    Some(html! {
        <>
            <div class="row spread">
                <h2>{if shows_moves { t!("drill-quiz-which-algorithm") } else { t!("drill-quiz-which-case") }}</h2>
                <p class="muted" data-testid="quiz-score" hidden={train.quiz.answered == 0}>{score}</p>
            </div>
            {view.diagram_of(card, &question.cube)}
            <div class="quiz-choices" role="group" aria-label={t!("drill-quiz-answers")}>
                {for question.choices.iter().enumerate().filter_map(choice)}
            </div>
            <div class="quiz-verdict">
                if is_wrong {
                    <p>{solution()}</p>
                    {button(t!("common-next")).class("primary").once().on(view.act(|| Action::NextQuestion))}
                }
            </div>
        </>
    })
}
