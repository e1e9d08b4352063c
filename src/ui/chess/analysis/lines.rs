//! Live analysis of the position on show: the evaluation bar and the best lines.

use yew::prelude::*;

use crate::app::chess::analysis::question::Advice;
use crate::app::chess::analysis::{Analysis, AnalysisStatus, Exact, MOST_LINES};
use crate::app::chess::letters;
use crate::app::chess::page::{Action, computer};
use crate::app::chess::study;
use crate::app::words::t;
use crate::chess::Position;
use crate::ui::chess::study::sending;
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{button, checkbox, group, paragraph};

/// More than a row can show.
const PLIES_SHOWN: usize = 12;

pub fn eval_bar(analysis: &Analysis, flipped: bool) -> Html {
    if !analysis.is_on {
        return Html::default();
    }
    let standing = analysis.standing();
    let (chance, label) = match standing {
        Some(standing) => (standing.chance, t!("board-evaluation", score = standing.label)),
        None => (500, t!("board-no-evaluation").into()),
    };
    html! {
        <svg class={if flipped { "eval-bar flipped" } else { "eval-bar" }} data-testid="eval-bar"
            viewBox="0 0 2 1000" preserveAspectRatio="none" role="img" aria-label={label}>
            <path class="eval-white" d="M0 0h2v1000H0z" transform={format!("translate(0 {})", 1000 - chance)} />
            <path class="eval-level" d="M0 500h2" />
        </svg>
    }
}

pub fn analysis_panel(
    analysis: &Analysis,
    position: &Position,
    dispatch: &Callback<Action>,
) -> Html {
    let mut head = vec![checkbox(
        t!("board-analysis"),
        analysis.is_on,
        dispatch.reform(|it| Action::Computer(computer::Action::Analyse(it))),
    )];
    let mut rows = Vec::new();
    if analysis.is_on {
        let label = analysis.standing().map(|standing| standing.label.clone());
        let (label, status) = match analysis.status() {
            AnalysisStatus::GameOver => (label, t!("board-analysis-over").to_owned()),
            AnalysisStatus::Depth(depth) => (label, t!("board-depth", depth)),
            AnalysisStatus::Exact(exact) => (label, exact_status(exact)),
            AnalysisStatus::MakingTables(percent) => (None, t!("endings-making-tables", percent)),
            AnalysisStatus::Thinking => (None, t!("board-analysis-thinking").to_owned()),
            AnalysisStatus::Failed => (None, t!("board-analysis-stopped").to_owned()),
        };
        let counts = (1..=MOST_LINES).map(|count| (count, count.to_string()));
        head.extend([
            paragraph("analysis-score", label.unwrap_or_default()),
            paragraph("analysis-status muted", status),
        ]);
        head.push(match analysis.status() {
            AnalysisStatus::Failed => button(t!("common-try-again")).on(dispatch.reform(|()| Action::Computer(computer::Action::Analyse(true)))),
            _ => html! {
                <>
                    {paragraph("label", t!("board-lines"))}
                    {segmented(t!("board-lines-shown"), counts, analysis.line_count, dispatch.reform(|it| Action::Computer(computer::Action::SetLines(it))))}
                </>
            },
        });
        // Empty rows hold their place, so that the move list below keeps still.
        for index in 0..usize::from(analysis.line_count) {
            let found = analysis.lines().get(index).zip(analysis.standing_after(index));
            let cells = found.map(|(advice, it)| line(advice, it.label, position, dispatch));
            rows.push(group("analysis-line", cells.unwrap_or_default()));
        }
    }
    rows.insert(0, group("analysis-head", head));
    group("analysis", rows)
}

fn exact_status(exact: Exact) -> String {
    match exact {
        Exact::Mate(moves) => t!("endings-exact-mate", moves),
        Exact::Win => t!("endings-exact-win").into(),
        Exact::Draw => t!("endings-exact-draw").into(),
        Exact::FiftyMoves => t!("endings-exact-fifty-moves").into(),
    }
}

/// A line's score, then a button for each move that plays the line up to there.
fn line(
    advice: &Advice,
    score: String,
    start: &Position,
    dispatch: &Callback<Action>,
) -> Vec<Html> {
    let mut cells = vec![paragraph("line-score", score)];
    for (last, text) in advice.written(start).into_iter().take(PLIES_SHOWN).enumerate() {
        let play = Action::Study(study::Action::Play(advice.moves[..=last].to_vec()));
        cells.push(button(letters::shown(&text)).class("quiet").on(sending(dispatch, play)));
    }
    cells
}
