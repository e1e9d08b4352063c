//! A game's review: its tab, and the summary that stands in for that under the moves.

use std::rc::Rc;

use yew::prelude::*;

use super::graph::graph;
use crate::app::chess::analysis::report::Report;
use crate::app::chess::page::review::{Course, Run};
use crate::app::chess::page::{Action, ChessPage, key_moments, review};
use crate::app::chess::remark::MARKS;
use crate::app::chess::study;
use crate::app::chess::wording::side_key;
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::game::{Game, NodeId};
use crate::chess::training::review::{Review, Verdict};
use crate::ui::chess::letters::use_letters;
use crate::ui::chess::study::sending;
use crate::ui::widgets::{Icon, button, group, paragraph, progress};

#[derive(Clone, Copy, PartialEq)]
pub enum ReviewForm {
    Tab,
    Summary,
}

pub fn review_view(page: &ChessPage, form: ReviewForm, dispatch: &Callback<Action>) -> Html {
    let (review, state) = (&page.review, page.desk.state());
    html! {
        <ReviewView {form} game={review.game().clone()} node={state.cursor} result={review.result().cloned()}
            run={review.run().cloned()} can_be_written={review.can_be_written()}
            has_moments={key_moments::is_on_offer(&page.desk)} is_at_end={state.is_over() && state.cursor == state.tip()} {dispatch} />
    }
}

#[derive(PartialEq, Properties)]
struct ReviewViewProps {
    form: ReviewForm,
    game: Rc<Game>,
    node: NodeId,
    result: Option<Rc<Review>>,
    run: Option<Rc<Run>>,
    can_be_written: bool,
    has_moments: bool,
    is_at_end: bool,
    dispatch: Callback<Action>,
}

#[component]
fn ReviewView(props: &ReviewViewProps) -> Html {
    use_letters();
    let inputs = (props.game.clone(), props.result.clone(), props.run.clone());
    let report = use_memo(inputs, |(game, result, run)| {
        let mut report = Report::of(game);
        if let Some(result) = result {
            report = report.with_result(result);
        }
        report.with_progress(run.as_ref().map_or(&[], |run| &run.scores))
    });
    let view = View { props, report: &report, ply: report.ply_of(&props.game, props.node) };
    match props.form {
        ReviewForm::Tab => view.tab(),
        ReviewForm::Summary => view.summary(),
    }
}

pub fn progress_of(run: &Run) -> Html {
    progress(t!("board-tab-review"), Some(run.percent as u32))
}

struct View<'a> {
    props: &'a ReviewViewProps,
    report: &'a Report,
    ply: usize,
}

impl View<'_> {
    fn run(&self, course: Course) -> Option<&Run> {
        self.props.run.as_deref().filter(|run| run.course == course)
    }

    fn on_select(&self) -> Callback<NodeId> {
        self.props.dispatch.reform(|node| Action::Study(study::Action::Visit(node)))
    }

    fn caption(&self) -> String {
        self.report.points[self.ply].caption(&self.props.game)
    }

    fn graph(&self) -> Html {
        let is_drawn = self.report.is_reviewed || self.run(Course::Going).is_some();
        if !is_drawn || self.report.points.len() < 2 {
            return Html::default();
        }
        graph(self.report, self.ply, self.caption(), &self.on_select())
    }

    fn moments(&self, class: &'static str) -> Html {
        if !self.props.has_moments {
            return Html::default();
        }
        let open = sending(&self.props.dispatch, Action::Moments(key_moments::Action::Open));
        button(t!("moments-title")).class(class).test_id("key-moments").once().on(open)
    }

    fn accuracy(&self, color: Color) -> (String, String) {
        let accuracy = self.report.sides[color.index()].accuracy;
        let accuracy = accuracy.map_or("–".into(), |accuracy| format!("{accuracy}%"));
        (t!("board-accuracy", side = side_key(color), accuracy = &accuracy), accuracy)
    }

    fn summary(&self) -> Html {
        let score = |color| {
            let (in_full, accuracy) = self.accuracy(color);
            html! { <p title={in_full.clone()}><span aria-hidden="true">{accuracy}</span><span class="unseen">{in_full}</span></p> }
        };
        // A few evaluations among a game's comments are no review, and must not cost the moves room.
        let is_whole = self.report.sides.iter().any(|side| side.accuracy.is_some());
        let start = match self.run(Course::Going) {
            _ if !self.props.has_moments => return Html::default(),
            Some(run) => {
                paragraph("review-scores", t!("board-review-progress", percent = run.percent))
            }
            None if self.report.is_reviewed && is_whole => {
                group("review-scores", Color::ALL.map(score))
            }
            None if self.props.is_at_end => paragraph("review-offer", t!("board-review-offer")),
            None => return Html::default(),
        };
        html! {
            <div class="review-summary" data-testid="review-summary">{start}{self.graph()}{self.moments("primary")}</div>
        }
    }

    /// The button keeps its place in the tree through all the states, and so keeps the focus.
    fn tab(&self) -> Html {
        let has_moves = self.report.points.len() > 1;
        let is_reviewed = self.report.is_reviewed;
        let (text, action, details) = if let Some(run) = self.run(Course::Going) {
            let stop = button(t!("common-stop")).icon(Icon::Stop);
            (t!("board-review-progress", percent = run.percent), stop, progress_of(run))
        } else if self.run(Course::Failed).is_some() {
            (t!("board-review-failed").into(), button(t!("common-try-again")), Html::default())
        } else if is_reviewed {
            let label = match self.props.can_be_written {
                true => t!("board-review-write"),
                false => t!("board-review-again"),
            };
            let sides = group("review-sides", Color::ALL.map(|color| self.side(color)));
            (self.caption(), button(label), sides)
        } else {
            let text = match has_moves {
                true => t!("board-review-about"),
                false => t!("board-review-needs-moves"),
            };
            let start = button(t!("board-review-game")).icon(Icon::Search).class("primary");
            (text.into(), start.enabled(has_moves), Html::default())
        };
        let request =
            self.run(Course::Going).map_or(review::Action::Start, |_| review::Action::Stop);
        let action = action.once().on(sending(&self.props.dispatch, Action::Review(request)));
        let moments = self.moments(if is_reviewed { "primary" } else { "" });
        let head = group("review-head", [paragraph("muted", text), action, moments]);
        group("review", [head, self.graph(), details])
    }

    /// One side's accuracy, and a button for each kind of mark that goes to the next such move.
    fn side(&self, color: Color) -> Html {
        let summary = self.report.sides[color.index()];
        let mut cells = vec![paragraph("review-accuracy", self.accuracy(color).0)];
        // While some moves have no evaluation, "0 blunders" would claim too much.
        let is_known = |&(_, count): &(Verdict, usize)| count > 0 || summary.accuracy.is_some();
        for (mark, count) in MARKS.into_iter().zip(summary.marks).filter(is_known) {
            let (next, on_select) =
                (self.report.next_marked(self.ply, color, mark), self.on_select());
            let (label, class) = match mark {
                Verdict::Blunder => (t!("board-blunders", count), "quiet blunder"),
                Verdict::Mistake => (t!("board-mistakes", count), "quiet mistake"),
                _ => (t!("board-inaccuracies", count), "quiet inaccuracy"),
            };
            let jump = move || next.into_iter().for_each(|node| on_select.emit(node));
            cells.push(button(label).class(class).enabled(next.is_some()).run(jump));
        }
        group("review-side", cells)
    }
}
