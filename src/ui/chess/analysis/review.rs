//! Running a game review, and showing its results.

use std::rc::Rc;

use yew::prelude::*;

use super::graph::graph;
use crate::app::chess::analysis::report::Report;
use crate::app::chess::analysis::review::{Mark, Run};
use crate::chess::Color;
use crate::chess::game::{Game, NodeId};
use crate::jobs::chess::engine::EngineJob;
use crate::ui::notices;
use crate::ui::platform::worker::{JobEvent, use_worker};
use crate::ui::widgets::{Icon, button, group, paragraph, progress};

#[derive(Clone, PartialEq)]
pub struct Review {
    run: Option<Rc<Run>>,
    start: Callback<()>,
    stop: Callback<()>,
}

/// `on_reviewed` gets the current game with the findings written in, at the end or on Stop.
#[hook]
pub fn use_review(game: Rc<Game>, on_reviewed: Callback<Game>) -> Review {
    let worker = use_worker::<EngineJob>();
    let run = use_mut_ref(|| None::<Rc<Run>>);
    let redraw = use_force_update();
    let latest = use_mut_ref(|| (game.clone(), on_reviewed.clone()));
    latest.replace((game.clone(), on_reviewed));

    let stop = {
        // The worker's listener holds this callback, so a strong handle would keep it alive.
        let (worker, run, redraw) = (Rc::downgrade(&worker), run.clone(), redraw.clone());
        Callback::from(move |()| {
            let (game, on_reviewed) = latest.borrow().clone();
            let Some(run) = run.take() else { return };
            worker.upgrade().inspect(|worker| worker.cancel());
            redraw.force_update();
            match run.annotate(&game) {
                Some(reviewed) if reviewed == *game => {}
                Some(reviewed) => on_reviewed.emit(reviewed),
                None => notices::notify("The review was stopped because the game's moves changed."),
            }
        })
    };
    let current = run.borrow().clone();
    use_effect_with(game.clone(), {
        let (current, stop) = (current.clone(), stop.clone());
        move |game| {
            if current.is_some_and(|run| !run.fits(game)) {
                stop.emit(());
            }
        }
    });

    let finish = stop.clone();
    let on_event = Callback::from({
        let (run, redraw) = (run.clone(), redraw.clone());
        move |event| {
            let JobEvent::Reply(reply) = event else {
                notices::announce("The review has ended.");
                return finish.emit(());
            };
            if let Some(run) = &mut *run.borrow_mut() {
                Rc::make_mut(run).take(reply);
            }
            redraw.force_update();
        }
    });
    let start = Callback::from(move |()| {
        let (fresh, on_event) = (Rc::new(Run::new(&game)), on_event.clone());
        run.replace(Some(fresh.clone()));
        worker.start(&fresh.request, move |event| on_event.emit(event));
        redraw.force_update();
    });
    Review { run: current, start, stop }
}

#[derive(PartialEq, Properties)]
pub struct ReviewPanelProps {
    pub review: Review,
    pub game: Rc<Game>,
    pub node: NodeId,
    pub on_select: Callback<NodeId>,
}

#[component]
pub fn ReviewPanel(props: &ReviewPanelProps) -> Html {
    let ReviewPanelProps { review, game, node, on_select } = props;
    let report = use_memo((game.clone(), review.run.clone()), |(game, run)| {
        run.as_ref().map_or_else(|| Report::of(game), |run| run.preview(game))
    });
    let has_moves = report.points.len() > 1;
    let ply = report.ply_of(game, *node);
    let caption = report.points[ply].caption(game);

    // The button keeps its place in the tree through all three states, and so keeps the focus.
    let (text, action, details) = if let Some(run) = &review.run {
        let (done, total) = run.progress();
        (
            format!("Reviewed {done} of {total} positions"),
            button("Stop").icon(Icon::Stop).on(review.stop.clone()),
            progress("Review", Some((100 * done / total) as u32)),
        )
    } else if report.is_reviewed {
        let sides = Color::ALL.map(|color| side(&report, color, ply, on_select));
        (
            caption.clone(),
            button("Review again").on(review.start.clone()),
            group("review-sides", sides),
        )
    } else {
        let text = match has_moves {
            true => "The computer marks the weak moves, adds better lines and rates both sides.",
            false => "Play or import a game, and the computer can look for its mistakes.",
        };
        let start = button("Review game").icon(Icon::Search).class("primary").enabled(has_moves);
        (text.into(), start.on(review.start.clone()), Html::default())
    };
    let is_drawn = has_moves && (report.is_reviewed || review.run.is_some());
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
    let mut cells =
        vec![paragraph("review-accuracy", format!("{} accuracy {accuracy}", color.name()))];
    for (mark, count) in Mark::ALL.into_iter().zip(summary.marks) {
        let (next, on_select) = (report.next_marked(ply, color, mark), on_select.clone());
        let class = ["quiet inaccuracy", "quiet mistake", "quiet blunder"][mark as usize];
        let jump = move || next.into_iter().for_each(|node| on_select.emit(node));
        cells.push(button(mark.counted(count)).class(class).enabled(next.is_some()).run(jump));
    }
    group("review-side", cells)
}
