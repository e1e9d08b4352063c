//! The card that says why a move has its mark, with lines to step through.

use yew::prelude::*;

use crate::app::chess::explanation::{Branch, Explanation, Line};
use crate::app::chess::page::{Action, ChessPage, explainer};
use crate::app::chess::remark;
use crate::app::words::t;
use crate::chess::Position;
use crate::chess::training::review::Verdict;
use crate::ui::chess::study::sending;
use crate::ui::widgets::{Icon, button, icon_button, paragraph};

/// A line, and how many of its plies are on the board.
type Place = (Branch, usize);

/// For the move on show, if a review has marked it.
pub fn verdict(page: &ChessPage, dispatch: &Callback<Action>) -> Html {
    let Some(explanation) = page.explainer.explanation() else { return Html::default() };
    let Explanation { verdict, ref before, ref lines, .. } = *explanation;
    let shown = page.explainer.place(page.study());
    let on_show = dispatch
        .reform(|(branch, plies)| Action::Explainer(explainer::Action::Show(branch, plies)));
    let row = |line: &Line| {
        let is_walked = page.explainer.is_in_line() && shown.is_some_and(|it| it.0 == line.branch);
        let back = is_walked.then(|| {
            let leave = sending(dispatch, Action::Explainer(explainer::Action::Leave));
            icon_button(Icon::Close, t!("board-back-to-game")).class("quiet").once().on(leave)
        });
        line_row(line, before, shown, &on_show, back.unwrap_or_default())
    };
    let heading = remark::heading(verdict).into();
    card(verdict, heading, explanation.details(), lines.iter().map(row).collect())
}

pub fn card(verdict: Verdict, heading: String, details: String, rows: Vec<Html>) -> Html {
    let nag = remark::nag(verdict);
    html! {
        <div class="verdict-card" data-testid="review-verdict" data-mark={remark::key(verdict)} data-nag={nag.0.to_string()}>
            <p class="verdict-text">
                <span class="verdict-glyph" aria-hidden="true">{nag.to_string()}</span><b>{heading}</b>{" "}{details}
            </p>
            {for rows}
        </div>
    }
}

/// A button for each move, which shows the line up to there.
pub fn line_row(
    line: &Line,
    before: &Position,
    shown: Option<Place>,
    on_show: &Callback<Place>,
    end: Html,
) -> Html {
    labelled_row(line.label(), line, before, shown, on_show, end)
}

pub fn labelled_row(
    label: &'static str,
    line: &Line,
    before: &Position,
    shown: Option<Place>,
    on_show: &Callback<Place>,
    end: Html,
) -> Html {
    let step = |(text, plies): (String, usize)| {
        let place = (line.branch, plies);
        button(text).class("quiet").pressed(shown == Some(place)).on(sending(on_show, place))
    };
    let moves: Html = line.written(before).into_iter().zip(1..).map(step).collect();
    let class = if line.branch == Branch::Better { "verdict-line better" } else { "verdict-line" };
    html! {
        <div {class} role="group" aria-label={label}>
            {paragraph("", label)}<div class="verdict-moves" translate="no">{moves}</div>{end}
        </div>
    }
}
