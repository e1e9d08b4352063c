//! A game review: its progress and its results.

use std::rc::Rc;

use yew::prelude::*;

use super::graph::graph;
use crate::app::chess::analysis::report::Report;
use crate::app::chess::analysis::review::Run;
use crate::app::chess::page::{Action, review};
use crate::app::chess::remark::Mark;
use crate::app::chess::study;
use crate::app::chess::wording::side_key;
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::game::{Game, NodeId};
use crate::ui::chess::letters::use_letters;
use crate::ui::chess::study::sending;
use crate::ui::widgets::{Icon, button, group, paragraph, progress};

#[derive(PartialEq, Properties)]
pub struct ReviewPanelProps {
    pub game: Rc<Game>,
    pub node: NodeId,
    pub run: Option<Rc<Run>>,
    /// The title of the game that `run` is about, if that is not on the board.
    pub elsewhere: Option<String>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn ReviewPanel(props: &ReviewPanelProps) -> Html {
    let ReviewPanelProps { game, node, run, elsewhere, dispatch } = props;
    use_letters();
    let own_run = run.clone().filter(|_| elsewhere.is_none());
    let report = use_memo((game.clone(), own_run.clone()), |(game, run)| {
        run.as_ref().map_or_else(|| Report::of(game), |run| run.preview(game))
    });
    let on_select = &dispatch.reform(|node| Action::Study(study::Action::Visit(node)));
    let begin = sending(dispatch, Action::Review(review::Action::Start));
    let has_moves = report.points.len() > 1;
    let ply = report.ply_of(game, *node);
    let caption = report.points[ply].caption(game);

    // The button keeps its place in the tree through all three states, and so keeps the focus.
    let (text, action, details) = if let Some(run) = run {
        let (done, total) = run.progress();
        let text = match elsewhere {
            Some(title) => t!("board-review-progress-elsewhere", done, total, title),
            None => t!("board-review-progress", done, total),
        };
        (
            text,
            button(t!("common-stop"))
                .icon(Icon::Stop)
                .once()
                .on(sending(dispatch, Action::Review(review::Action::Stop))),
            progress(t!("board-tab-review"), Some((100 * done / total) as u32)),
        )
    } else if report.is_reviewed {
        let sides = Color::ALL.map(|color| side(&report, color, ply, on_select));
        (
            caption.clone(),
            button(t!("board-review-again")).once().on(begin),
            group("review-sides", sides),
        )
    } else {
        let text = match has_moves {
            true => t!("board-review-about"),
            false => t!("board-review-needs-moves"),
        };
        let start =
            button(t!("board-review-game")).icon(Icon::Search).class("primary").enabled(has_moves);
        (text.into(), start.on(begin), Html::default())
    };
    let is_drawn = has_moves && (report.is_reviewed || own_run.is_some());
    group(
        "review",
        [
            group("review-head", [paragraph("muted", text), action]),
            if is_drawn { graph(&report, ply, caption, on_select) } else { Html::default() },
            details,
        ],
    )
}

/// One side's accuracy, and a button for each kind of mark that goes to the next such move.
fn side(report: &Report, color: Color, ply: usize, on_select: &Callback<NodeId>) -> Html {
    let summary = report.sides[color.index()];
    let accuracy = summary.accuracy.map_or("–".into(), |accuracy| format!("{accuracy}%"));
    let heading = t!("board-accuracy", side = side_key(color), accuracy);
    let mut cells = vec![paragraph("review-accuracy", heading)];
    // While some moves have no evaluation, "0 blunders" would claim too much.
    let is_known = |&(_, count): &(Mark, usize)| count > 0 || summary.accuracy.is_some();
    for (mark, count) in Mark::ALL.into_iter().zip(summary.marks).filter(is_known) {
        let (next, on_select) = (report.next_marked(ply, color, mark), on_select.clone());
        let class = ["quiet inaccuracy", "quiet mistake", "quiet blunder"][mark as usize];
        let jump = move || next.into_iter().for_each(|node| on_select.emit(node));
        cells.push(button(mark.counted(count)).class(class).enabled(next.is_some()).run(jump));
    }
    group("review-side", cells)
}
